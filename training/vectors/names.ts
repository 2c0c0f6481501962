import { keyOf } from '../../lib/lexicon/key.ts';
import type { Vocabulary } from '../../lib/lexicon/types.ts';
import { type ModelLanguage, wordsOf } from './pretrained.ts';

/** As a Zipf frequency: about once in 25 million words. */
const LEAST_FREQUENCY = 1.6;
/** A word such as "rust" is a name too if other languages often write it, and with a capital. */
const BORROWED_RANK = 120_000;
const SHAPE = /^\p{Script=Latin}[\p{Script=Latin}\d]+$/u;

/** The names and jargon of English text that the lexicon lacks, or may have only in another sense, as usually written, in the order of their keys. */
export function chooseNames(frequencies: Map<string, number>, english: Vocabulary): string[] {
  const [en, de, es, nl] = (['en', 'de', 'es', 'nl'] as const).map(usualSpellings) as [Usual, Usual, Usual, Usual];
  const names: string[] = [];
  for (const [key, frequency] of frequencies) {
    if (frequency < LEAST_FREQUENCY || !SHAPE.test(key) || !(en.has(key) || de.has(key))) continue;
    const entries = [...english.find(key), ...english.findUninflected(key)];
    const abroad = [es, nl].flatMap((usual) => usual.get(key) ?? []);
    const german = de.get(key);
    const capital = abroad.length > 0 && abroad.every(({ spelling }) => spelling !== key);
    if (entries.some(({ term }) => term === term.toLowerCase())) {
      const borrowed = german && german.spelling !== key && german.rank < BORROWED_RANK && key.length > 2;
      if (borrowed && abroad.some(({ spelling }) => spelling === german.spelling)) names.push(german.spelling);
    } else if (capital || en.get(key)?.spelling !== key) {
      const spelling = [german, ...abroad, en.get(key)].find((usual) => usual && usual.spelling !== key)?.spelling;
      names.push(spelling ?? key);
    } else if (entries.length === 0) names.push(key);
  }
  return names.sort((a, b) => Buffer.compare(Buffer.from(keyOf(a, 'en')), Buffer.from(keyOf(b, 'en'))));
}

type Usual = Map<string, { spelling: string; rank: number }>;

function usualSpellings(language: ModelLanguage): Usual {
  const usual: Usual = new Map();
  for (const [rank, spelling] of wordsOf(language).entries()) {
    const key = spelling.toLowerCase();
    if (!usual.has(key)) usual.set(key, { spelling, rank });
  }
  return usual;
}
