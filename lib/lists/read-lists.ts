import type { LanguageCode } from '../language/language.ts';
import type { Lexicon } from '../lexicon/types.ts';
import { obtain } from '../obtain.ts';
import { findDefinitions } from './find-definitions.ts';
import { findLists } from './find-lists.ts';
import { type FormReader, formReader } from './forms.ts';
import { type ItemList, ItemReader } from './items.ts';
import { sentenceAround } from './sentence.ts';

/** A list as it was read from a text. */
export interface FoundList extends Omit<ItemList, 'start' | 'end'> {
  /** A definition is a list of one. */
  shape: 'definition' | 'list' | 'pair';
  /** Whether it is surely a list, and not commas alone. */
  marked: boolean;
  sentence: string;
}

const itemReaders = new WeakMap<FormReader, ItemReader>();

/** Gives a function that reads every list and definition of a paragraph. */
export function listReader(lexicon: Lexicon, code: LanguageCode): (text: string) => FoundList[] {
  const reader = formReader(lexicon, code);
  const { language } = reader;
  const itemReader = obtain(itemReaders, reader, () => new ItemReader(reader));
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
