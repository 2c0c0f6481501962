import { obtain } from '../../common/obtain.ts';
import type { Lexicon, Vocabulary } from '../../lexicon/types.ts';
import { type LanguageCode, languageOf } from '../../text/language.ts';
import { sentenceAround } from '../../text/sentences.ts';
import { findDefinitions } from './find-definitions.ts';
import { findLists } from './find-lists.ts';
import { createFormReader } from './forms.ts';
import { type ItemList, ItemReader } from './items.ts';

/** A list as it was read from a text. */
export interface FoundList extends Omit<ItemList, 'start' | 'end'> {
  /** A definition is a list of one. */
  shape: 'definition' | 'list' | 'pair';
  /** Whether it is surely a list, and not commas alone. */
  marked: boolean;
  sentence: string;
}

/** Running text has far more words than any concept. */
const REMEMBERED = 120_000;

const itemReaders = new WeakMap<Vocabulary, ItemReader>();

/** Gives a function that reads every list and definition of a paragraph. */
export function listReader(lexicon: Lexicon, code: LanguageCode): (text: string) => FoundList[] {
  const language = languageOf(code);
  const itemReader = obtain(
    itemReaders,
    lexicon.vocabulary(code),
    () => new ItemReader(createFormReader(lexicon, language, REMEMBERED)),
  );
  return (text) => {
    const found: FoundList[] = [];
    const keep = (lists: ItemList[], shape: FoundList['shape'], marked: boolean): void => {
      for (const list of lists) {
        const { items, cues, labels } = list;
        found.push({ items, cues, labels, shape, marked, sentence: sentenceAround(text, list, language) });
      }
    };
    for (const list of findLists(text, language))
      keep(itemReader.read(text, list), list.chunks.length > 2 ? 'list' : 'pair', list.marked);
    for (const definition of findDefinitions(text, language))
      keep(itemReader.readDefinition(text, definition), 'definition', true);
    return found;
  };
}
