import type { Entry, Lexicon, Vocabulary } from '../../lib/lexicon/types.ts';
import { add, lengthOf, Matrix, normalise, procrustes, products, sample } from './matrix.ts';
import { type ModelLanguage, WORD_DIMENSIONS, wordVectors } from './pretrained.ts';

/**
 * How each sense and name is used, from word vectors. A word's vector mixes its senses, but a sense's words in several
 * languages are ambiguous in different ways, so their sum is not.
 */

/** The smaller models give a rare word its spelling's vector, or a commoner word's. */
const TRUST = { en: 1.3, de: 1, ru: 0.8, fi: 0.7, sv: 0.7, sl: 0.5, hr: 0.5, es: 0.4 } satisfies Partial<
  Record<ModelLanguage, number>
>;
/** The mean of a phrase's words says less than a word of its own would. */
const PHRASE = 0.5;
const ANCHORS = 20_000;
const TOKEN = /[^\s,()]+/g;

/** A row for each sense, and then one for each name. Its length says how much evidence it rests on. */
export function usageVectors(lexicon: Lexicon, names: string[]): Matrix {
  const english = inLanguage('en', lexicon, names);
  const sum = new Matrix(english.rows, WORD_DIMENSIONS);
  for (const [language, trust] of Object.entries(TRUST) as [ModelLanguage, number][]) {
    console.error(`Word vectors: ${language}`);
    const own = language === 'en' ? english : inLanguage(language, lexicon, names);
    const rows = own.present();
    let vectors = own.pick(rows);
    if (language !== 'en') {
      const isFirm = (row: number): boolean => lengthOf(own.row(row)) * lengthOf(english.row(row)) > 0.5;
      const anchors = sample(
        rows.filter((row) => row < lexicon.senses.count && isFirm(row)),
        ANCHORS,
      );
      vectors = products(vectors, procrustes(own.pick(anchors), english.pick(anchors)));
    }
    for (const [at, row] of rows.entries()) add(sum.row(row), vectors.row(at), trust);
  }
  return sum;
}

function inLanguage(language: ModelLanguage, lexicon: Lexicon, names: string[]): Matrix {
  const vocabulary = lexicon.vocabulary(language);
  const entries = Array.from({ length: vocabulary.size }, (_, index) => vocabulary.at(index));
  const words = [...new Set([...entries.flatMap(({ term }) => term.match(TOKEN) ?? []), ...names])];
  const places = new Map(words.map((word, place) => [word, place]));
  const vectors = wordVectors(language, words).centre();

  const result = new Matrix(lexicon.senses.count + names.length, WORD_DIMENSIONS);
  const vector = new Float32Array(WORD_DIMENSIONS);
  for (const entry of entries) {
    const tokens = entry.term.match(TOKEN) ?? [];
    vector.fill(0);
    for (const token of tokens) add(vector, vectors.row(places.get(token)!), Math.min(1, token.length / 4) ** 2);
    normalise(vector);
    const shares = sharesOf(entry, vocabulary, lexicon);
    for (const [at, { sense, weight }] of entry.senses.entries()) {
      add(result.row(sense), vector, weight * shares[at]! * (tokens.length > 1 ? PHRASE : 1));
    }
  }
  // Synonyms add up, but one language must not drown the others.
  for (let sense = 0; sense < lexicon.senses.count; sense++) {
    if (lengthOf(result.row(sense)) > 1) normalise(result.row(sense));
  }
  for (const [at, name] of names.entries()) {
    // "Rust" in German text is the name, but in English text it is mostly the word.
    const isWord = vocabulary.find(name).some((entry) => language === 'en' || !sharesSense(entry, lexicon));
    add(result.row(lexicon.senses.count + at), vectors.row(places.get(name)!), isWord ? 0.2 : 1);
  }
  return result;
}

/** How much of a word's use each of its senses has. */
function sharesOf({ term, senses }: Entry, vocabulary: Vocabulary, lexicon: Lexicon): number[] {
  const weights = senses.map(
    ({ sense, weight }, rank) => (weight * (0.1 + lexicon.senses.commonness(sense))) / (1 + rank),
  );
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const spellings = vocabulary.find(term);
  const rarerSpelling = spellings.length > 1 && spellings[0]!.term !== term ? 0.6 : 1;
  return weights.map((weight) => rarerSpelling * (weight / total) ** 0.7);
}

function sharesSense({ term, senses }: Entry, lexicon: Lexicon): boolean {
  const english = lexicon.vocabulary('en').find(term);
  return english.some((entry) => entry.senses.some(({ sense }) => senses.some((link) => link.sense === sense)));
}
