import type { AllLinks } from '../links.ts';
import { type Candidates, candidatesOf } from './candidates.ts';
import { cognates } from './cognates.ts';
import type { Signal } from './evidence.ts';
import { sinoKorean, sinoVietnamese } from './han.ts';
import { sharedKeywords } from './keywords.ts';

/** The languages that are grown, and how many of their commonest words the model reads. */
export const GROWN = {
  uk: 24_000,
  ko: 24_000,
  hi: 18_000,
  vi: 24_000,
  he: 20_000,
  fa: 18_000,
  bn: 10_000,
  ur: 10_000,
};

/** The words that are judged, and the signals that need no model. */
export type Words = Candidates & { signals: Signal[] };

/** A word that a signal points to is judged however rare it is. */
export function wordsToJudge(language: keyof typeof GROWN, links: AllLinks): Words {
  const han = language === 'ko' ? [sinoKorean(links)] : language === 'vi' ? [sinoVietnamese(links)] : [];
  // A rare Korean word of two syllables is mostly a homonym of one that is not Chinese.
  const longer = han.flatMap(({ clues }) => [...clues.keys()]).filter((key) => key.length > 2);
  const candidates = candidatesOf(links[language], longer);
  const keys = [...candidates.spellings.keys()];
  const signals = [sharedKeywords(language), cognates(language, links, keys), ...han].filter(
    ({ clues }) => clues.size > 0,
  );
  const isJudged = (key: string, place: number): boolean =>
    place < GROWN[language] || signals.some(({ clues }) => clues.has(key));
  const isDescription = (key: string): boolean =>
    key.split(' ').length > 2 && !candidates.isListed(key) && !links[language].byKey.get(key)?.size;
  const spellings = new Map(
    [...candidates.spellings].filter(([key], place) => isJudged(key, place) && !isDescription(key)),
  );
  return { ...candidates, spellings, signals };
}
