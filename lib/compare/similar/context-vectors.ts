import { setImmediate as pause } from 'node:timers/promises';
import { obtain } from '../../common/obtain.ts';
import type { Lexicon } from '../../lexicon/types.ts';
import { formReader } from '../../sources/lists/forms.ts';
import { isCapitalised } from '../../text/characters.ts';
import { type LanguageCode, languageOf } from '../../text/language.ts';
import { contextCounter, FIRST } from './contexts.ts';
import { seedGroups } from './groups.ts';
import { WordSenses } from './word-senses.ts';
import { RARE, WordStream } from './word-stream.ts';

/** How strongly each word of a corpus goes with each seed-word group. The words come commonest first. */
export interface ContextVectors {
  terms: string[];
  /** The terms, folded. */
  keys: string[];
  counts: Uint32Array;
  /** 1 for a noun. */
  nouns: Uint8Array;
  /** What each group is called in every language's vectors. */
  groupNames: Uint32Array;
  /** Where each word's groups and weights start, and then where the last ends. */
  starts: Uint32Array;
  groups: Uint16Array;
  weights: Uint8Array;
}

export interface Corpus {
  language: LanguageCode;
  bytes: number;
  documents: Iterable<string>;
}

export interface Watch {
  signal?: AbortSignal;
  /** Called while a language's context vectors are built, with the share done so far. */
  onProgress?: (progress: { language: LanguageCode; done: number }) => void;
}

interface Word {
  key: string;
  term: string;
  noun: boolean;
  count: number;
  forms: number[];
}

/** A larger corpus is sampled evenly. Finding the words of a script without spaces is far slower. */
const MOST_BYTES = { spaced: 220e6, unspaced: 60e6 };
const MOST_FORMS = 90_000;
const MOST_TERMS = 50_000;
/** Rarer words are too seldom anyone's neighbour to be worth a group. */
const MOST_SEED_WORDS = 20_000;
/** In one word's vector. */
const MOST_GROUPS = 250;
/** Weights are stored in whole steps. */
const WEIGHT_STEPS = 16;
/** The share of the time that goes on reading. */
const READING = 0.5;

/** Builds a vector for each of a corpus's commonest words, from the groups of the words around it. */
export async function buildContextVectors(
  corpus: Corpus,
  lexicon: Lexicon,
  watch: Watch = {},
): Promise<ContextVectors> {
  const { language } = corpus;
  const report = async (done: number): Promise<void> => {
    watch.onProgress?.({ language, done });
    await pause(undefined, { signal: watch.signal });
  };
  const senses = new WordSenses(lexicon, language);
  const { text, words } = await readCorpus(corpus, senses, lexicon, report);
  const shares = words.slice(0, MOST_SEED_WORDS).map(({ term }) => senses.sensesOf(term));
  const nouns = Uint8Array.from(words, ({ term, noun }, index) => {
    if (senses.language.capitalNouns) return +isCapitalised(term);
    if (!shares[index]?.length) return +noun;
    const asNoun = shares[index].filter(({ sense }) => lexicon.senses.partOfSpeech(sense) === 'noun');
    return +(asNoun.reduce((sum, { share }) => sum + share, 0) > 0.3);
  });
  const counts = Uint32Array.from(words, ({ count }) => count);
  const seeds = seedGroups(shares, counts, lexicon);

  const vectorOf = contextCounter(text, counts, seeds);
  const starts = new Uint32Array(words.length + 1);
  const groups = new Uint16Array(words.length * MOST_GROUPS);
  const weights = new Uint8Array(groups.length);
  for (let word = 0, end = 0; word < words.length; word++) {
    const vector = vectorOf(word, MOST_GROUPS);
    for (let i = 0; i < vector.ids.length; i++, end++) {
      groups[end] = vector.ids[i]!;
      weights[end] = Math.min(255, Math.ceil(vector.weights[i]! * WEIGHT_STEPS));
    }
    starts[word + 1] = end;
    if (word % 500 === 0) await report(READING + (1 - READING) * Math.sqrt(word / words.length));
  }
  return {
    terms: words.map(({ term }) => term),
    keys: words.map(({ key }) => key),
    counts,
    nouns,
    groupNames: seeds.names,
    starts,
    groups: groups.slice(0, starts.at(-1)),
    weights: weights.slice(0, starts.at(-1)),
  };
}

/** The corpus as a run of dictionary words, so that all forms of a word share a vector. */
async function readCorpus(
  { language, bytes, documents }: Corpus,
  senses: WordSenses,
  lexicon: Lexicon,
  report: (done: number) => Promise<void>,
): Promise<{ text: Uint16Array; words: Word[] }> {
  const stream = new WordStream(senses.language, (word) => senses.isContent(word));
  const share = Math.min(1, MOST_BYTES[languageOf(language).unspaced ? 'unspaced' : 'spaced'] / bytes);
  let [count, characters] = [0, 0];
  for (const document of documents) {
    characters += document.length;
    if (Math.ceil(count * share) < Math.ceil(++count * share)) stream.add(document);
    if (stream.full) break;
    if (count % 10_000 === 0) await report(READING * Math.min(1, characters / bytes));
  }

  const reader = formReader(lexicon, language);
  const byKey = new Map<string, Word>();
  const { counts } = stream;
  for (const [form, spelling] of [...stream.spellings]
    .sort(([a], [b]) => counts[b]! - counts[a]!)
    .slice(0, MOST_FORMS)) {
    const { key, term, noun } = reader.read(spelling);
    const word = obtain(
      byKey,
      key,
      (): Word => ({ key, term: term ?? spelling, noun: noun || !term, count: 0, forms: [] }),
    );
    word.count += counts[form]!;
    word.forms.push(form);
  }
  const words = [...byKey.values()].sort((a, b) => b.count - a.count).slice(0, MOST_TERMS);
  const numbers = new Uint16Array(counts.length).fill(RARE, RARE);
  for (const [index, { forms }] of words.entries()) for (const form of forms) numbers[form] = FIRST + index;
  const forms = stream.words;
  const text = new Uint16Array(forms.length);
  for (let at = 0; at < text.length; at++) text[at] = numbers[forms[at]!]!;
  return { text, words };
}
