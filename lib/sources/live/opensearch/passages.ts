import type { Language } from '../../../text/language.ts';
import { sentenceAround } from '../../../text/sentences.ts';
import { textOf } from '../../lists/chunks.ts';
import { findDefinitions } from '../../lists/find-definitions.ts';
import { findLists } from '../../lists/find-lists.ts';

/** A stretch of text that looks like a list, for an index to find by its words. */
export interface Passage {
  /** The sentence, or as much of it as surrounds the list. */
  sentence: string;
  /** Where it starts in the text. */
  start: number;
  /** The list alone, with the few words at each edge that may belong to its first and last items. */
  list: string;
  /** How much it says of its words: a definition of its subject, a list, a pair, or a definition of something else. */
  kind: 'subject' | 'list' | 'pair' | 'predicate';
}

/** How far from a joint an item can reach: two or three words, or one and the "tools such as" before it. */
const EDGE_WORDS = 4;

/** `text` is `written` in the letter case in which it is read. */
export function findPassages(written: string, language: Language, text = written): Passage[] {
  const passages = findLists(text, language).map((found): Passage => {
    const chunks = found.chunks.map((chunk) => textOf(text, chunk));
    const head = chunks[0]!.split(' ').slice(-EDGE_WORDS).join(' ');
    const tail = chunks
      .at(-1)!
      .split(' ', EDGE_WORDS - 1)
      .join(' ');
    return {
      sentence: sentenceAround(written, found, language),
      start: found.start,
      list: [head, ...chunks.slice(1, -1), tail].join(', '),
      kind: chunks.length > 2 ? 'list' : 'pair',
    };
  });

  for (const definition of findDefinitions(text, language)) {
    const [sentence, { start }] = [sentenceAround(written, definition, language), definition];
    passages.push(
      { sentence, start, list: textOf(text, definition.subject), kind: 'subject' },
      { sentence, start, list: textOf(text, definition.predicate), kind: 'predicate' },
    );
  }
  return passages;
}
