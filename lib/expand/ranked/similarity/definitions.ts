import { obtain } from '../../../common/obtain.ts';
import { hashOf } from '../../../common/random.ts';
import type { Meaning, Senses } from '../../../lexicon/types.ts';
import { languageOf } from '../../../text/language.ts';

// The words that definitions share are no relation or class, so they serve whatever evidence is allowed.

/** The stems of a definition's words. It opens with what a thing is, and goes on to what it has or does. */
export interface Wording {
  stems: number[];
  /** How many of them are in the opening. */
  opening: number;
}

const FUNCTION_WORDS = new Set([
  ...languageOf('en').frequent,
  'any',
  'various',
  'several',
  'numerous',
  'small',
  'large',
]);
const OPENING_END = /[;,(]| (?:with|that|which|who|used|for|having|in|from|to|on|by|and|bearing) /;
const MOST_REMEMBERED = 30_000;

const remembered = new WeakMap<Senses, Map<Meaning, Wording>>();

/** Its first letters stand for a word, which joins "weapon" with "weapons" and "music" with "musical". */
export function stemOf(word: string): number {
  return hashOf(word, 0, Math.min(5, word.length - Number(word.endsWith('s'))));
}

export function wordingOf(meaning: Meaning, senses: Senses): Wording {
  if ((remembered.get(senses)?.size ?? MOST_REMEMBERED) >= MOST_REMEMBERED) remembered.set(senses, new Map());
  return obtain(remembered.get(senses)!, meaning, () => {
    const definition = (senses.definition(meaning) ?? '').toLowerCase().replace(/^\(.*?\)/, '');
    const end = OPENING_END.exec(definition)?.index ?? definition.length;
    const wording: Wording = { stems: [], opening: 0 };
    for (const { 0: word, index } of definition.matchAll(/[a-z]{3,}/g)) {
      if (FUNCTION_WORDS.has(word) || wording.stems.includes(stemOf(word))) continue;
      wording.stems.push(stemOf(word));
      if (index < end) wording.opening++;
    }
    return wording;
  });
}

/** For each stem, the weighted share of some definitions that have it. */
export function stemShares(weighted: (readonly [Wording, number])[]): Map<number, number> {
  const total = weighted.reduce((sum, [, weight]) => sum + weight, 0);
  const shares = new Map<number, number>();
  for (const [{ stems }, weight] of weighted)
    for (const stem of stems) shares.set(stem, (shares.get(stem) ?? 0) + weight / total);
  return shares;
}

/** How far a definition's words, or its first few, are those of others. `own` is its own part of the shares. */
export function overlap({ stems }: Wording, shares: Map<number, number>, own = 0, count = stems.length): number {
  let sum = 0;
  for (let at = 0; at < count; at++) sum += Math.max(0, (shares.get(stems[at]!) ?? 0) - own);
  return stems.length > 0 ? sum / Math.sqrt(count + 1) : Number.NaN;
}
