import { cosine, nearestCosine } from '../../../lexicon/similarity.ts';
import type { Sense } from '../../../lexicon/types.ts';
import { hasCapital } from '../../../text/characters.ts';
import { languageOf } from '../../../text/language.ts';
import { addGaps } from '../../model/gaps.ts';
import { greatest, mean, weightedMean } from '../../model/statistics.ts';
import type { Features } from '../../model/trees.ts';
import type { Context } from '../context.ts';
import type { ListAnalysis } from '../lists/index.ts';
import { overlap, stemShares, wordingOf } from '../similarity/definitions.ts';
import { ancestors, sharedClass } from '../similarity/taxonomy.ts';
import { termKey } from '../words.ts';
import { countFeatures } from './counted.ts';
import { type Choice, meanOf } from './options.ts';

/** The mean cosine within the closest set of one option for each word, which is built greedily around `choice`. */
export function bestTogether(choice: Choice, others: Choice[][]): number {
  const chosen = choice.vector ? [choice.vector] : [];
  const cosines: number[] = [];
  for (const options of chosen.length > 0 ? others.toSorted((a, b) => a.length - b.length).slice(0, 4) : []) {
    const [best] = options
      .flatMap(({ vector, prior }) =>
        vector ? { vector, prior, near: chosen.map((other) => cosine(vector, other)) } : [],
      )
      .sort((a, b) => mean(b.near) - mean(a.near) + 0.02 * Math.log(b.prior / a.prior));
    if (!best) continue;
    cosines.push(...best.near);
    chosen.push(best.vector);
  }
  return mean(cosines);
}

interface Shared {
  context: Context;
  against: Float32Array[];
  joint: Map<Choice, number>;
  /** The direction of the terms that a language model proposed. */
  proposed: Float32Array | undefined;
  pass: number;
}

export function senseFeatures(
  choices: Choice[],
  others: Choice[][],
  index: number,
  { context, against, joint, proposed, pass }: Shared,
): Features[] {
  const { lexicon, taxonomy, from, to } = context;
  const typed = context.seeds[index];
  const translation = context.job.proposed?.translations[index];
  const expected = (value: (other: Choice) => number): number[] =>
    others.map((options) => weightedMean(options, value, ({ share }) => share));
  const stems = stemShares(others.flat().map(({ meaning, share }) => [wordingOf(meaning, lexicon.senses), share]));
  const lines = new Map<Choice, Sense[]>();
  for (const choice of taxonomy ? [...choices, ...others.flat()] : []) {
    if (taxonomy!.category(choice.meaning)) lines.set(choice, ancestors(choice.meaning, taxonomy!));
  }
  const centres = others.flatMap((options) => meanOf(options, ({ share }) => share) ?? []);
  const amongOthers = mean(centres.flatMap((one, at) => centres.slice(at + 1).map((other) => cosine(one, other))));
  const rivals = others.map((options) => options.flatMap((other) => other.vector ?? []));

  const all = choices.map((choice) => {
    const { meaning, vector, word } = choice;
    const cosines = vector ? centres.map((centre) => cosine(vector, centre)) : [];
    const line = lines.get(choice);
    const classes =
      line && ((other: Choice) => (lines.has(other) ? -sharedClass(line, lines.get(other)!, taxonomy!) : Number.NaN));
    return {
      option: word,
      word: {
        pass,
        prior: choice.prior,
        commonness: word.commonness ?? Number.NaN,
        options: choices.length,
        others: others.length,
        ofHead: Number(choice.ofHead),
        typedCapital: typed === undefined ? Number.NaN : Number(hasCapital(typed)),
        typedCapitals: mean(context.seeds.map((seed) => Number(hasCapital(seed)))),
        capitalNouns: Number(languageOf(from).capitalNouns),
        samePart: mean(expected((other) => Number(other.word.part === word.part))),
        partOffered: mean(others.map((options) => Number(options.some((other) => other.word.part === word.part)))),
        sameCapital: mean(expected((other) => Number(other.word.capital === word.capital))),
        otherNames: mean(others.map((options) => Number(options.every((other) => other.word.capital)))),
        wording: overlap(wordingOf(meaning, lexicon.senses), stems),
      },
      vectors: context.vectors && {
        mean: mean(cosines),
        most: greatest(cosines),
        amongOthers,
        best: mean(rivals.map((vectors) => nearestCosine(vector, vectors))),
        together: joint.get(choice)!,
      },
      wordnet: classes && {
        mean: mean(expected(classes)),
        best: mean(others.map((options) => greatest(options.map(classes)))),
        category: mean(
          expected((other) =>
            lines.has(other) ? Number(taxonomy!.category(other.meaning) === taxonomy!.category(meaning)) : Number.NaN,
          ),
        ),
        instance: Number(taxonomy!.isInstance(meaning)),
      },
      feedback: against.length > 0 ? { closeness: nearestCosine(vector, against) - mean(cosines) } : undefined,
      proposed: context.job.proposed && {
        centre: vector && proposed ? cosine(vector, proposed) : Number.NaN,
        translates: translation
          ? Number(context.wordsFor(meaning, to).some(({ term }) => termKey(term, to) === termKey(translation, to)))
          : Number.NaN,
      },
      counted:
        context.counts.size > 0
          ? countFeatures(
              context.wordsFor(meaning, to).map(({ term }) => term),
              context,
            )
          : undefined,
      text: listEvidence(choice, index, context.text, context),
      bridge: listEvidence(choice, index, context.bridge, context),
    } as Features;
  });
  addGaps(all, RELATIVE);
  return all;
}

/** These are also given as the distance to the word's best option. */
const RELATIVE = [
  'word.wording',
  'word.prior',
  'word.commonness',
  'vectors.mean',
  'vectors.best',
  'vectors.together',
  'wordnet.mean',
  'wordnet.best',
  'feedback.closeness',
  'proposed.centre',
  'counted.lift',
  'text.similarity',
  'bridge.similarity',
];

/** How far the lists of a meaning's words are like those of the other seeds. */
function listEvidence(
  { meaning, term }: Choice,
  index: number,
  lists: ListAnalysis | undefined,
  context: Context,
): Features[string] {
  const seed = lists?.seeds[index];
  if (!seed) return undefined;
  const { language } = lists.search;
  const words = language === context.from ? [term] : context.wordsFor(meaning, language).map((word) => word.term);
  const found = words.flatMap((word) => seed.features.get(word) ?? []);
  return {
    similarity: greatest(found.map(({ similarity }) => similarity)),
    lists: greatest(found.map(({ lists }) => lists)),
  };
}
