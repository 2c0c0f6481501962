import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Sense } from '../../../lib/lexicon/types.ts';
import type { LanguageCode } from '../../../lib/text/language.ts';
import { append, type Links } from '../links.ts';
import { CACHE } from '../packages.ts';
import { spellingOf } from '../rank.ts';
import { LABSE } from '../sources.ts';
import { estimateFrequency, wordList } from '../wordfreq.ts';
import { stampOf } from '../write.ts';
import type { Clue, Known, Signal, Spellings } from './evidence.ts';

/** How many of each well-covered language's words are compared with. */
const PIVOTS = { en: 32_000, de: 14_000, es: 14_000, fr: 12_000, ru: 14_000 };
const SURE = 0.5;

const FOLDER = join(CACHE, 'labse');
const DIMENSIONS = 768;
/** What a unit vector is multiplied by to be stored in bytes. */
const SCALE = 600;

/** Unrelated words have cosines of up to about this. */
const CHANCE = 0.55;
/** How fast a clue fades when either word has a nearer one. */
const SHARPNESS = 15;

/** What LaBSE makes of one language's words. */
export interface Likeness {
  /** Each word's nearest in the pivot languages. An inflected form loses to its dictionary form. */
  signal: Signal;
  /** For each pivot language that names the sense: the cosine of its nearest word, and how far that is behind the nearest of all. */
  toSense(key: string, sense: Sense): { cosine: number; behind: number }[];
}

interface List {
  language: LanguageCode;
  keys: string[];
  terms: string[];
  path: string;
}

type Near = [place: number, cosine: number, itsBest: number];

/** Runs the model on whatever is not in the cache, and gives a reader of its results. */
export function compareWords(words: Map<LanguageCode, Spellings>, known: Known): (language: LanguageCode) => Likeness {
  const pivots = Object.entries(PIVOTS).map(([code, most]) => {
    const links = known.links[code as LanguageCode];
    return listOf(links.language, mainEntries(links, known.commonness, most), '');
  });
  const against = pivots.map(({ terms }) => terms).join();
  const lists = new Map([...words].map(([language, spellings]) => [language, listOf(language, spellings, against)]));
  const queries = [...lists.values()].filter(({ path }) => !existsSync(`${path}.json`));
  if (queries.length > 0) {
    mkdirSync(FOLDER, { recursive: true });
    execFileSync(process.env.PYTHON ?? 'python3', [fileURLToPath(new URL('labse.py', import.meta.url))], {
      input: JSON.stringify({ cache: FOLDER, scale: SCALE, pivots, queries }),
      stdio: ['pipe', 'inherit', 'inherit'],
    });
  }
  const namesOfSenses = pivots.map((pivot) => vectorsBySense(pivot, known.links[pivot.language]));
  return (language) => {
    const list = lists.get(language)!;
    const nearest: Near[][][] = JSON.parse(readFileSync(`${list.path}.json`, 'utf8'));
    const [vectors, places] = [vectorsOf(list), new Map(list.keys.map((key, place) => [key, place]))];
    return {
      signal: { source: LABSE, clues: cluesOf(list, pivots, nearest) },
      toSense(key, sense) {
        const place = places.get(key)!;
        return namesOfSenses.flatMap((names, pivot) => {
          if (!names.has(sense)) return [];
          const cosine = Math.max(...names.get(sense)!.map((name) => cosineOf(name, vectors[place]!)));
          return { cosine, behind: nearest[pivot]![place]![0]![1] - cosine };
        });
      },
    };
  };
}

function listOf(language: LanguageCode, spellings: Spellings, against: string): List {
  const terms = [...spellings.values()];
  return {
    language,
    keys: [...spellings.keys()],
    terms,
    path: join(FOLDER, `${language}-${stampOf(against + terms)}`),
  };
}

/** The entries that are frequent, or that name a sense which many languages name. */
function mainEntries({ language, byKey }: Links, commonness: number[], most: number): Spellings {
  const scored = [...byKey].flatMap(([key, senses]) => {
    const [best] = [...senses]
      .filter(([, { weight }]) => weight >= SURE)
      .map(([sense, { weight, claims }]) => ({ claims, worth: weight * commonness[sense]! }))
      .sort((a, b) => b.worth - a.worth);
    if (!best || key.length < 3) return [];
    const zipf = estimateFrequency(key, wordList(language)!, language) - Number(key.includes(' '));
    return { key, term: spellingOf(best.claims), score: zipf + 4 * best.worth };
  });
  scored.sort((a, b) => b.score - a.score);
  return new Map(scored.slice(0, most).map(({ key, term }) => [key, term]));
}

function cluesOf({ keys }: List, pivots: List[], nearest: Near[][][]): Map<string, Clue[]> {
  const clues = new Map<string, Clue[]>();
  for (const [index, { language, keys: theirs }] of pivots.entries()) {
    for (const [row, key] of keys.entries()) {
      // Two languages' words of one spelling are alike to the model, whatever they mean.
      const near = nearest[index]![row]!.filter(([place, cosine]) => theirs[place] !== key && cosine > CHANCE);
      for (const [place, cosine, itsBest] of near) {
        const behind = near[0]![1] - cosine + (itsBest - cosine) / 2;
        const strength = ((cosine - CHANCE) / (1 - CHANCE)) * Math.exp(-SHARPNESS * behind);
        append(clues, key, { language, key: theirs[place]!, strength });
      }
    }
  }
  return clues;
}

function vectorsOf({ keys, path }: List): Int8Array[] {
  const all = new Int8Array(readFileSync(`${path}.bin`));
  return keys.map((_, place) => all.subarray(place * DIMENSIONS, (place + 1) * DIMENSIONS));
}

function vectorsBySense(list: List, { byKey }: Links): Map<Sense, Int8Array[]> {
  const bySense = new Map<Sense, Int8Array[]>();
  for (const [place, vector] of vectorsOf(list).entries()) {
    for (const [sense, { weight }] of byKey.get(list.keys[place]!)!) if (weight >= SURE) append(bySense, sense, vector);
  }
  return bySense;
}

function cosineOf(a: Int8Array, b: Int8Array): number {
  let product = 0;
  for (let at = 0; at < DIMENSIONS; at++) product += a[at]! * b[at]!;
  return product / SCALE ** 2;
}
