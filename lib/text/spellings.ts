import { obtain } from '../common/obtain.ts';
import { type Respelling, SPELLINGS } from './data/spellings.ts';
import { fold } from './fold.ts';
import type { Language, LanguageCode } from './language.ts';

// These bound the work on a word that is no spelling of anything.
const MOST_CHANGES = 3;
const MOST_CHANGED = 20;
const LONGEST = 40;

const rules = new Map<LanguageCode, Record<'variants' | 'loose', Respelling[]>>();

/** Other spellings of a word, as `fold` keys: those one change away, then those two away, and so on. */
export function respellings(word: string, { code }: Language, reach: 'variants' | 'loose'): string[][] {
  const changes = obtain(rules, code, () => {
    const { variants = [], loose = [] } = SPELLINGS[code]?.() ?? {};
    return { variants, loose: [...variants, ...loose] };
  })[reach];
  let keys = word.length > LONGEST ? [] : [fold(word, code)];
  const seen = new Set(keys);
  return Array.from({ length: MOST_CHANGES }, () => {
    keys = keys
      .slice(0, MOST_CHANGED)
      .flatMap((key) => changes.flatMap((change) => applyEach(key, change)))
      .filter((key) => !seen.has(key) && seen.add(key));
    return keys;
  });
}

function applyEach(key: string, [pattern, replacement]: Respelling): string[] {
  const replace = typeof replacement === 'string' ? () => replacement : replacement;
  const singly = Array.from(
    key.matchAll(pattern),
    ({ 0: match, index }) => key.slice(0, index) + replace(match) + key.slice(index + match.length),
  );
  return singly.length > 1 ? [key.replace(pattern, replace), ...singly] : singly;
}

/** A compound written closed where it was open, or open where it was closed. `fold` makes a hyphen a space. */
export function respacings(word: string, { code, unspaced }: Language): string[] {
  const key = fold(word, code);
  // "PowerPoint" is no power point.
  if (/\p{Ll}\p{Lu}/u.test(word) || key.length < 3 || key.length > LONGEST) return [];
  return [...applyEach(key, [/ /g, '']), ...(unspaced ? [] : applyEach(key, [/(?<=\S)(?=\S)/gu, ' ']).slice(1))];
}

/** A word without the article or infinitive marker that it is cited with, and the part of speech that this shows. */
export function unmarked(word: string, language: Language): { word: string; partOfSpeech: 'noun' | 'verb' }[] {
  const text = word.replace(/^\((.+?)\)/, '$1').replaceAll('’', "'");
  const without = (marker: string): string[] => {
    const affix = marker.startsWith('+') ? ` ${marker.slice(1)}` : marker.endsWith("'") ? marker : `${marker} `;
    const cut = marker.startsWith('+') ? -affix.length : affix.length;
    const [marked, rest] = cut < 0 ? [text.slice(cut), text.slice(0, cut)] : [text.slice(0, cut), text.slice(cut)];
    return marked.toLowerCase() === affix && rest.trim() ? [rest.trim()] : [];
  };
  return [
    ...language.verbMarkers.flatMap(without).map((word) => ({ word, partOfSpeech: 'verb' as const })),
    ...[...language.articles, ...language.nounMarkers]
      .flatMap(without)
      .map((word) => ({ word, partOfSpeech: 'noun' as const })),
  ];
}
