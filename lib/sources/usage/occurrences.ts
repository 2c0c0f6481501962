import type { Language } from '../../text/language.ts';
import { IdTable } from '../lists/ids.ts';
import { CONTENT, GRAMMAR, MODIFIER, NOUN, NUMBER, type Stream } from './stream.ts';

/** Where a word or phrase stands in a stream. */
export interface Occurrences {
  /** In tokens. */
  length: number;
  count: number;
  /** An even sample. */
  places: number[];
}

/** So many places say as much of a term as all of them. */
const MOST_PLACES = 200;
const MOST_TERMS = 400_000;
/** A run of words that is nearly always inside a longer one is no term. */
const LEAST_WHOLE = 0.15;

/** The words and the phrases that occur at least `least` times. */
export function findOccurrences(stream: Stream, language: Language, least: number): Occurrences[] {
  // Most runs of words occur once. Counting their hashes first spares an entry for each.
  const tallies = new Uint8ClampedArray(2 ** Math.ceil(Math.log2(stream.tokens.length)));
  const mask = tallies.length - 1;
  visitTerms(stream, language, (_place, _length, hash) => tallies[hash & mask]!++);

  const found: Occurrences[] = [];
  const numbers = new IdTable(Math.min(MOST_TERMS, 3 * stream.tokens.length));
  visitTerms(stream, language, (place, length, hash) => {
    if (tallies[hash & mask]! < least) return;
    const id = stream.tokens[place]! * 2 ** 32 + (hash >>> 0);
    const number = found.length < MOST_TERMS ? numbers.obtain(id, found.length) : numbers.get(id);
    if (number === found.length) found.push({ length, count: 0, places: [] });
    const term = found[number];
    if (!term) return;
    // Thinning as it goes keeps the sample even, whatever the count turns out to be.
    if (term.count++ % strideAt(term.count) === 0) term.places.push(place);
    if (term.places.length > MOST_PLACES) term.places = term.places.filter((_, at) => at % 2 === 0);
  });
  return found.filter((term) => term.count >= least && (term.length === 1 || wholeShare(term, stream) >= LEAST_WHOLE));
}

/** The power of two that leaves at most `MOST_PLACES` of the occurrences before this one. */
function strideAt(count: number): number {
  return count <= MOST_PLACES + 1 ? 1 : 1 << (32 - Math.clz32((count - 2) / MOST_PLACES));
}

export function wholeShare({ places, length }: Occurrences, { tokens, roles }: Stream): number {
  const isOutside = (place: number): boolean => roles[tokens[place]!]! < MODIFIER;
  return places.filter((place) => isOutside(place - 1) && isOutside(place + length)).length / places.length;
}

/** Every content word, and every short run of nouns and adjectives with a noun for its head. */
function visitTerms(
  { tokens, roles, words }: Stream,
  { headFirst, unspaced, capitalNouns, articles, conjunctions }: Language,
  visit: (place: number, length: number, hash: number) => void,
): void {
  const longest = headFirst || unspaced ? 4 : 3;
  // Where the head comes first, a preposition may follow it: "llave de paso".
  const unlinking = new Set([...articles, ...conjunctions]);
  const links = Uint8Array.from(words, ({ key }, word) =>
    Number(headFirst && roles[word] === GRAMMAR && /^\p{L}/u.test(key) && !unlinking.has(key)),
  );
  const isArticle = Uint8Array.from(words, ({ key }) => Number(!capitalNouns && articles.includes(key)));
  for (let place = 1; place < tokens.length; place++) {
    const first = tokens[place]!;
    if (first <= NUMBER || roles[first]! < CONTENT) continue;
    let hash = mix(0, first);
    visit(place, 1, hash);
    // After an article even a verb describes what follows: "the quench valve".
    if (roles[first]! < (headFirst ? NOUN : MODIFIER) && (headFirst || !isArticle[tokens[place - 1]!])) continue;
    for (let length = 2; length <= longest; length++) {
      const last = tokens[place + length - 1]!;
      if (roles[last]! < MODIFIER && !(length === 2 && links[last])) break;
      hash = mix(hash, last);
      if (roles[last]! >= (headFirst ? MODIFIER : NOUN)) visit(place, length, hash);
    }
  }
}

/** Extends a hash by a number. */
export function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ (value + 0x9e3779b9), 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) ^ (mixed >>> 13);
}
