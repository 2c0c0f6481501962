import { PARTS_OF_SPEECH } from '../../../lexicon/senses.ts';
import { centroid, cosine } from '../../../lexicon/similarity.ts';
import type { Entry, Meaning } from '../../../lexicon/types.ts';
import { hasCapital } from '../../../text/characters.ts';
import { type LanguageCode, languageOf } from '../../../text/language.ts';
import type { Features } from '../../model/trees.ts';
import { partsOf } from '../../phrases/index.ts';
import { readingsOf } from '../../translate/readings.ts';
import type { Context } from '../context.ts';

/** One thing that a given word may mean. */
export interface Option {
  meaning: Meaning;
  /** The dictionary form that has this meaning. */
  term: string;
  vector: Float32Array | undefined;
  /** The word is a phrase that no dictionary has, and this is a meaning of its head. */
  ofHead: boolean;
  /** Its share of the word's use, before the other seeds are heard. */
  prior: number;
  word: Record<string, number>;
}

export interface Choice extends Option {
  /** For each pass. */
  features: Features[];
  /** That it is a member of the concept. */
  probability: number;
  /** That it is what the word means. A word's shares sum to one. */
  share: number;
}

const MOST_OPTIONS = 20;
const SHARPNESS = 8;

/** How a word's use is shared among its senses, from their order and how well known each is. */
export function senseShares({ senses }: Entry, { lexicon }: Context): number[] {
  const weights = senses.map(
    ({ sense, weight }, rank) => (weight * (0.1 + lexicon.senses.commonness(sense))) / (1 + rank),
  );
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}

/** How likely an option is to be meant in a concept that lies around `centre`, beside the word's other options. */
export function closeness(
  { vector, prior }: Pick<Option, 'vector' | 'prior'>,
  centre: Float32Array | undefined,
): number {
  return prior * Math.exp(vector && centre ? SHARPNESS * cosine(vector, centre) : 0);
}

export function closest(options: Option[], centre: Float32Array | undefined): Option | undefined {
  return options.toSorted((a, b) => closeness(b, centre) - closeness(a, centre))[0];
}

export function meanOf<Each extends Option>(
  options: Each[],
  weight: (option: Each) => number,
): Float32Array[] | undefined {
  const vector = centroid(options.map((option) => [option.vector, weight(option)]));
  return vector && [vector];
}

/** `allowed` narrows the options, unless it would leave none. */
export function optionsOf(
  word: string,
  language: LanguageCode,
  context: Context,
  allowed?: (meaning: Meaning) => boolean,
): Option[] {
  const own = [...senseOptions(word, language, context), ...nameOption(word, language, context)];
  let options = own.length > 0 ? own : headOptions(word, language, context);
  const { pos } = context.concept;
  for (const keep of [allowed, pos && ((meaning: Meaning) => context.partOfSpeech(meaning) === pos)]) {
    if (keep && options.some(({ meaning }) => keep(meaning))) options = options.filter(({ meaning }) => keep(meaning));
  }
  const total = options.reduce((sum, { prior }) => sum + prior, 0);
  // A word's commonest verb senses must not be crowded out by its many nouns.
  return options
    .toSorted((a, b) => (a.word.rankInPart ?? 0) - (b.word.rankInPart ?? 0) || b.prior - a.prior)
    .slice(0, MOST_OPTIONS)
    .map((option) => ({ ...option, prior: option.prior / total }));
}

function senseOptions(word: string, language: LanguageCode, context: Context): Option[] {
  const { lexicon } = context;
  const vocabulary = lexicon.vocabulary(language);
  const options = new Map<Meaning, Option>();
  for (const { entry, weight: reading } of readingsOf(word, vocabulary, languageOf(language))) {
    const shares = senseShares(entry, context);
    const ranksInPart = PARTS_OF_SPEECH.map(() => 0);
    for (const [rank, { sense, weight }] of entry.senses.entries()) {
      const part = PARTS_OF_SPEECH.indexOf(context.partOfSpeech(sense));
      if (options.has(sense)) continue;
      options.set(sense, {
        meaning: sense,
        term: entry.term,
        vector: context.vectorOf(sense),
        ofHead: false,
        prior: reading * shares[rank]!,
        word: {
          reading,
          weight,
          rank,
          part,
          rankInPart: ranksInPart[part]!++,
          rankOfWord: vocabulary.wordsFor(sense).findIndex(({ term }) => term === entry.term),
          commonness: lexicon.senses.commonness(sense),
          defined: Number(lexicon.senses.definition(sense) !== undefined),
          capital: Number(hasCapital(entry.term)),
          name: 0,
        },
      });
    }
  }
  return [...options.values()];
}

function nameOption(word: string, language: LanguageCode, context: Context): Option[] {
  const meaning = context.vectors?.findName(word);
  if (meaning === undefined) return [];
  const term = context.nameOf(meaning)!;
  const isWord = context.lexicon.vocabulary(language).find(word).length > 0;
  if (isWord && hasCapital(term) && !hasCapital(word) && language !== 'en') return [];
  const features = { name: 1, part: 0, capital: Number(hasCapital(term)), reading: Number(term === word) };
  return [
    {
      meaning,
      term,
      vector: context.vectorOf(meaning),
      ofHead: false,
      prior: hasCapital(word) ? 0.5 : 0.1,
      word: features,
    },
  ];
}

/** "Pet insurance" lies near "insurance", and a little towards "pet". */
function headOptions(word: string, language: LanguageCode, context: Context): Option[] {
  const parts = context.vectors && partsOf(word, language, context.lexicon);
  if (!parts) return [];
  const modifier = centroid(
    parts.modifiers
      .flatMap((part) => senseOptions(part, language, context))
      .map(({ vector, prior }) => [vector, prior]),
  );
  return senseOptions(parts.head, language, context).map((option) => ({
    ...option,
    ofHead: true,
    vector: centroid([
      [option.vector, 2],
      [modifier, 1],
    ]),
  }));
}
