import { hashOf } from '../../common/random.ts';
import { PREPOSITIONS } from '../../text/data/prepositions.ts';
import type { Language } from '../../text/language.ts';
import type { Span } from '../../text/tokens.ts';

/** By the hash of each form, the number of its preposition. */
export type Prepositions = Map<number, number>;

interface Word extends Span {
  /** Where the next word starts. */
  next: number;
  preposition: number | undefined;
}

/** How many words the first item may have, with its article: "de la crème de marrons". */
const ITEM_WORDS = 4;

export function prepositionsOf({ code }: Language): Prepositions {
  const entries = (PREPOSITIONS[code]?.split(' ') ?? []).flatMap((forms, number) =>
    forms.split('/').flatMap((form) => [form, form.replace("'", '’')].map((each) => [hashOf(each), number] as const)),
  );
  return new Map(entries);
}

/** Takes it off the chunks of "de fraises, de cerises et d'abricots". Gives its number, if two or more had one. */
export function dropRepeated(text: string, chunks: Span[], prepositions: Prepositions): number | undefined {
  if (chunks.length < 2) return undefined;
  const { preposition } = wordAt(text, chunks[0]!, prepositions);
  if (preposition === undefined) return undefined;
  const words = chunks.map((chunk) => wordAt(text, chunk, prepositions));
  const repeats = (word: Word, at: number): boolean => word.preposition === preposition && word.next < chunks[at]!.end;
  if (!repeats(words[0]!, 0) || !repeats(words[1]!, 1)) return undefined;
  for (const [at, word] of words.entries()) if (repeats(word, at)) chunks[at]!.start = word.next;
  return preposition;
}

/** The first item starts after that preposition too, so "jus de pomme, de poire…" lists no juice. */
export function afterPreposition(text: string, head: Span, preposition: number, prepositions: Prepositions): Span {
  const words: Word[] = [];
  for (let start = head.start; start < head.end; start = words.at(-1)!.next) {
    words.push(wordAt(text, { start, end: head.end }, prepositions));
  }
  const near = words.slice(-ITEM_WORDS - 1, -1).filter((word) => word.preposition === preposition);
  // In "soupe de pommes de terre" the second is part of the item.
  const spelled = ({ start, end }: Word): string => text.slice(start, end);
  const first = near.find((word) => spelled(word) === spelled(near.at(-1)!));
  return first ? { start: first.next, end: head.end } : head;
}

function wordAt(text: string, { start, end: limit }: Span, prepositions: Prepositions): Word {
  let end = start;
  while (end < limit && text.charCodeAt(end) !== 32) if (isApostrophe(text.charCodeAt(end++))) break;
  const next = end < limit && text.charCodeAt(end) === 32 ? end + 1 : end;
  return { start, end, next, preposition: prepositions.get(hashOf(text, start, end)) };
}

function isApostrophe(code: number): boolean {
  return code === 0x27 || code === 0x2019;
}
