import type { Credit } from '../../../lib/common/credit.ts';
import { basesOf, withoutClitics } from '../../../lib/text/inflect-back.ts';
import { type LanguageCode, languageOf } from '../../../lib/text/language.ts';
import { cleanTerms } from '../clean.ts';
import type { Links } from '../links.ts';
import { spellingOf } from '../rank.ts';
import { estimateFrequency, wordList } from '../wordfreq.ts';
import type { Spellings } from './evidence.ts';
import { keywordSpellings } from './keywords.ts';
import { readLemmas } from './lemmas.ts';

/** Commoner words than this are mostly function words, which have no senses. */
const MOST_ZIPF = 5.9;
/** Rarer words that no list of dictionary forms has are mostly names and misspellings. */
const LEAST_UNLISTED_ZIPF = 3;

/** The languages whose lists of dictionary forms are short or missing, so that rules judge the other words. */
const BY_RULES: LanguageCode[] = ['bn', 'fa', 'he', 'hi', 'ur'];

/** The words of a language that may be given senses. */
export interface Candidates {
  /** Dictionary forms, whether or not they are entries already, commonest first. */
  spellings: Spellings;
  /** 0 if it is not known. */
  zipfOf(key: string): number;
  /** Whether a list of dictionary forms has it. */
  isListed(key: string): boolean;
  source?: Credit;
}

/** The words of the frequency list and the emoji keywords, and any `others` that a list of dictionary forms has. */
export function candidatesOf({ language, byKey }: Links, others: string[]): Candidates {
  const lemmas = readLemmas(language);
  const keywords = keywordSpellings(language);
  const zipfOf = frequencyIn(language);
  const isListed = (key: string): boolean => lemmas?.spellings.has(key) ?? false;
  const isEntry = (key: string): boolean => !!byKey.get(key)?.size;
  const isKnown = (key: string): boolean => isListed(key) || isEntry(key);
  const passesRules = (key: string): boolean =>
    (BY_RULES.includes(language) || (language === 'vi' && keywords.has(key))) &&
    (keywords.has(key) || zipfOf(key) >= LEAST_UNLISTED_ZIPF) &&
    !lemmas?.inflected.has(key) &&
    !possibleBases(key, language).some((base) => isKnown(base) || zipfOf(base) > zipfOf(key));

  const attested = [...wordList(language)!.keys(), ...keywords.keys(), ...byKey.keys()];
  const used = [...(lemmas?.spellings.keys() ?? [])].filter((key) => zipfOf(key) > 0);
  const keys = [...new Set([...attested, ...used, ...others])]
    .filter((key) => key.length >= (language === 'ko' ? 2 : 3) && !/[\d.]/.test(key))
    .filter((key) => zipfOf(key) <= MOST_ZIPF && !languageOf(language).frequent.includes(key))
    .filter((key) => isKnown(key) || passesRules(key))
    .sort((a, b) => zipfOf(b) - zipfOf(a));
  const spellings: Spellings = new Map();
  for (const key of keys) {
    const claims = [...(byKey.get(key)?.values() ?? [])].flatMap((link) => link.claims);
    const listed = lemmas?.spellings.get(key) ?? keywords.get(key) ?? cleanTerms(key, language)[0];
    const term = claims.length > 0 ? spellingOf(claims) : listed;
    if (term) spellings.set(key, term);
  }
  return { spellings, zipfOf, isListed, source: lemmas?.source };
}

function frequencyIn(language: LanguageCode): (key: string) => number {
  const list = wordList(language)!;
  // The Vietnamese list is of syllables, and the Korean one has verbs by their stems.
  if (language === 'vi') return (key) => estimateFrequency(key, list, language);
  if (language !== 'ko') return (key) => list.get(key) ?? 0;
  return (key) => list.get(key) ?? list.get(key.replace(/다$/, '')) ?? list.get(key.replace(/(?<=..)하다$/, '')) ?? 0;
}

function possibleBases(key: string, language: LanguageCode): string[] {
  const bare = withoutClitics(key, language);
  const bases = [key, ...bare].flatMap((text) => basesOf(text, language).map((base) => base.key));
  return [...bare, ...bases].filter((base) => base !== key);
}
