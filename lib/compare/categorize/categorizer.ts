import { highest, lengthOf, Postings, rounded, Tally } from '../../common/sparse.ts';
import { validate } from '../../common/validate.ts';
import { openLexicon } from '../../lexicon/open.ts';
import type { Lexicon } from '../../lexicon/types.ts';
import { codeOf, resolveLanguage } from '../../text/language.ts';
import { DocumentReader, damp, type Feature } from './documents.ts';
import { type Model, parseModel } from './model.ts';
import { type Labelling, LabellingSchema } from './schema.ts';

export interface Label {
  /** Null when no word of the document bears on any category. */
  category: string | null;
  /** The cosine of the document and the category's profile. */
  score: number;
  /** The words that most set the category above the runner-up, as the document has them. */
  words: string[];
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
  const { profiles, method, idf: stored } = parseModel(model);
  const options = { approach, firstSense: method === 'paper' };
  const reader = new DocumentReader(lexicon, codeOf(resolveLanguage(language)), options, stored.ids);
  const idf = new Float32Array(stored.weights);
  const postings = new Postings(profiles.length, (row) => reader.narrow(profiles[row]!.vector), idf.length);
  const weigh = (frequency: number, place: number): number => damp(frequency) * idf[place]!;

  const tally = new Tally(idf.length);
  const pulls = new WeakMap<Feature, Float32Array>();
  const pullOf = (feature: Feature): Float32Array => {
    if (pulls.has(feature)) return pulls.get(feature)!;
    tally.addAll(feature.vector);
    const pull = postings.times(tally.take(weigh));
    // With many categories, this would take more memory than the word itself.
    if (pull.length <= 100) pulls.set(feature, pull);
    return pull;
  };

  return (text) => {
    const features = reader.featuresOf(text);
    const vector = reader.vectorOf(features, weigh);
    const products = postings.times(vector);
    const [best, second] = highest(products, 2);
    if (best === undefined) return { category: null, score: 0, words: [] };
    const words = [...features.keys()];
    const leads = words.map((word) => {
      const pull = pullOf(word);
      return features.get(word)! * (pull[best]! - (second === undefined ? 0 : pull[second]!));
    });
    const telling = highest(leads, MOST_WORDS);
    return {
      category: profiles[best]!.category,
      score: rounded(products[best]! / lengthOf(vector)),
      words: telling.filter((word) => leads[word]! >= TELLING * leads[telling[0]!]!).map((word) => words[word]!.text),
    };
  };
}
