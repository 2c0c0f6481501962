import { highest, lengthOf, Postings, rounded, Tally } from '../../common/sparse.ts';
import { validate } from '../../common/validate.ts';
import { openLexicon } from '../../lexicon/open.ts';
import { cosine } from '../../lexicon/similarity.ts';
import type { Lexicon } from '../../lexicon/types.ts';
import { DIMENSIONS } from '../../lexicon/vectors.ts';
import { codeOf, resolveLanguage } from '../../text/language.ts';
import { addTo, vectorOf } from '../similar/word-vectors.ts';
import { DocumentReader, damp, type Feature } from './documents.ts';
import { type Model, parseModel } from './model.ts';
import { type Labelling, LabellingSchema } from './schema.ts';
import { topicsOf } from './topics.ts';

export interface Label {
  /** Null when no word of the document bears on any category. */
  category: string | null;
  /** From 0 to 1: how near the document is to the category, as a mean of two cosines. */
  score: number;
  /** The words that most set the category above the runner-up, as the document has them. */
  words: string[];
}

/** What a word adds to a document: its synsets' product with each profile, and its embedded vector. */
interface Pull {
  synsets: Float32Array;
  vector: Float32Array | undefined;
}

const MOST_WORDS = 5;
/** A word is named if it counts for at least this share of what the most telling one does. */
const TELLING = 0.2;

/**
 * Makes a function that labels documents in one language, whichever the model was trained in.
 * @example
 * const label = categorizer(model, { language: 'es' });
 * label('El portero paró el penalti.'); // { category: 'sports', score: 0.21, words: ['portero', 'penalti'] }
 */
export function categorizer(
  model: Model,
  { lexicon = openLexicon(), ...labelling }: Labelling & { lexicon?: Lexicon },
): (text: string) => Label {
  const { language, approach } = validate(LabellingSchema, labelling, 'option');
  const { profiles, method, version, idf: stored, synsetShare = 1 } = parseModel(model);
  const reader = new DocumentReader(
    lexicon,
    codeOf(resolveLanguage(language)),
    { approach, method, version },
    stored.ids,
  );
  const idf = new Float32Array(stored.weights);
  const postings = new Postings(profiles.length, (row) => reader.narrow(profiles[row]!.vector), idf.length);
  const weigh = (frequency: number, place: number): number => damp(frequency) * idf[place]!;
  const topics = topicsOf(profiles, lexicon);
  const towards = (category: number, vector: Float32Array | undefined): number =>
    vector && topics[category] ? cosine(vector, topics[category]) : 0;

  const tally = new Tally(idf.length);
  const pulls = new WeakMap<Feature, Pull>();
  const pullOf = (feature: Feature): Pull => {
    if (pulls.has(feature)) return pulls.get(feature)!;
    tally.addAll(feature.synsets);
    const vector = synsetShare < 1 ? vectorOf(feature.meanings, lexicon) : undefined;
    const pull = { synsets: postings.times(tally.take(weigh)), vector };
    // With many categories, this would take more memory than the word itself.
    if (profiles.length <= 100) pulls.set(feature, pull);
    return pull;
  };

  const sum = new Float32Array(DIMENSIONS);
  return (text) => {
    const features = reader.featuresOf(text);
    const words = Array.from(features, ([feature, times]) => ({ text: feature.text, times, ...pullOf(feature) }));
    const synsets = reader.vectorOf(features, weigh);
    sum.fill(0);
    for (const { vector, times } of words) if (vector) addTo(sum, vector, times);
    const perSynset = synsetShare / (lengthOf(synsets) || 1);
    const perVector = (1 - synsetShare) / (Math.sqrt(cosine(sum, sum)) || 1);
    const scores = postings.times(synsets).map((product, at) => perSynset * product + perVector * towards(at, sum));
    const [best, second = -1] = highest(scores, 2);
    if (best === undefined) return { category: null, score: 0, words: [] };
    const leads = words.map(({ times, synsets, vector }) => {
      const pull = (category: number) => perSynset * (synsets[category] ?? 0) + perVector * towards(category, vector);
      return times * (pull(best) - pull(second));
    });
    const telling = highest(leads, MOST_WORDS);
    return {
      category: profiles[best]!.category,
      score: rounded(scores[best]!),
      words: telling.filter((word) => leads[word]! >= TELLING * leads[telling[0]!]!).map((word) => words[word]!.text),
    };
  };
}
