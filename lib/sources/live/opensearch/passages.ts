import type { Language } from '../../../text/language.ts';
import { textOf } from '../../lists/chunks.ts';
import { findDefinitions } from '../../lists/find-definitions.ts';
import { findLists } from '../../lists/find-lists.ts';
import { sentenceAround } from '../../lists/sentence.ts';

/** A stretch of text that looks like a list, for an index to find by its words. */
export interface Passage {
  /** The sentence, or as much of it as surrounds the list. */
  sentence: string;
  /** The list alone, with the few words at each edge that may belong to its first and last items. */
  list: string;
  /** How much it says of its words: a definition of its subject, a list, a pair, or a definition of something else. */
  kind: 'subject' | 'list' | 'pair' | 'predicate';
}

/** How far from a joint an item can reach: two or three words, or one and the "tools such as" before it. */
const EDGE_WORDS = 4;

export function findPassages(text: string, language: Language): Passage[] {
  const passages = findLists(text, language).map((found): Passage => {
    const chunks = found.chunks.map((chunk) => textOf(text, chunk));
    let list = lastWords(chunks[0]!, EDGE_WORDS);
    for (let at = 1; at < chunks.length - 1; at++) list += `, ${chunks[at]}`;
    return {
      sentence: sentenceAround(text, found, language),
      list: `${list}, ${firstWords(chunks.at(-1)!, EDGE_WORDS - 1)}`,
      kind: chunks.length > 2 ? 'list' : 'pair',
    };
  });

  for (const definition of findDefinitions(text, language)) {
    const sentence = sentenceAround(text, definition, language);
    passages.push(
      { sentence, list: textOf(text, definition.subject), kind: 'subject' },
      { sentence, list: textOf(text, definition.predicate), kind: 'predicate' },
    );
  }
  return passages;
}

function firstWords(chunk: string, count: number): string {
  let end = -1;
  for (let word = 0; word < count; word++) {
    end = chunk.indexOf(' ', end + 1);
    if (end < 0) return chunk;
  }
  return chunk.slice(0, end);
}

function lastWords(chunk: string, count: number): string {
  let start = chunk.length;
  for (let word = 0; word < count; word++) {
    start = chunk.lastIndexOf(' ', start - 1);
    if (start <= 0) return chunk;
  }
  return chunk.slice(start + 1);
}
