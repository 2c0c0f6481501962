import { centroid } from '../../../lexicon/similarity.ts';
import { model } from '../../model/index.ts';
import { greatest, mean } from '../../model/statistics.ts';
import { LEXICON } from '../../translate/direct.ts';
import { AS_WRITTEN } from '../../translate/translate.ts';
import type { Context } from '../context.ts';
import { centreOf, readProposals } from '../proposals/read.ts';
import { type Choice, closeness, meanOf, optionsOf } from './options.ts';
import { bestTogether, senseFeatures } from './sense-features.ts';

/** A seed or an accepted term, with its senses chosen. */
export interface Member {
  /** Likeliest first. Empty if nothing is known of the word. */
  choices: Choice[];
  vector: Float32Array | undefined;
  outlier: boolean;
}

export interface Understanding {
  seeds: Member[];
  /** The seeds and accepted terms that steer the search. */
  anchors: Member[];
  /** The direction that they share. */
  centre: Float32Array | undefined;
  /** One for each non-member, in the sense that lies nearest to the concept. */
  unwanted: Float32Array[];
  /** How likely the seeds are to belong together at all. */
  fit: number;
}

/** Each word is compared with this many others at most, and this many steer the search. */
const COMPARED = 8;
const MOST_ANCHORS = 30;
const MOST_UNWANTED = 40;
const PASSES = 2;
/** Where no sense of a word fits the others, its usual sense prevails. */
const UNHEARD = 0.02;
/** A seed is an outlier when it is unlikely to be a member, and most of the others are likely. */
const UNLIKELY = 0.3;
const LIKELY = 0.5;

/** Chooses the senses of all the seeds together. Each pass weighs a word's options against the last pass's beliefs. */
export function understand(context: Context): Understanding {
  const { job, concept, from, to } = context;
  const words: Choice[][] = [
    ...job.seeds.map(({ dictionary, candidates }, index) => {
      // The user, or their dictionary, has narrowed it down.
      const given =
        dictionary === LEXICON || dictionary === AS_WRITTEN ? [] : candidates.flatMap(({ senses }) => senses);
      const options = optionsOf(context.seeds[index]!, from, context, (meaning) => given.includes(meaning));
      const fits = given.length === 0 || options.some(({ meaning }) => given.includes(meaning));
      return fits ? options : optionsOf(candidates[0]!.term, to, context);
    }),
    ...concept.accept.slice(-MOST_ANCHORS).map((term) => optionsOf(term, to, context)),
  ].map((options) => options.map((option) => ({ ...option, features: [], probability: 0, share: option.prior })));
  const barred = concept.not.slice(-MOST_UNWANTED).map((word) => {
    const options = optionsOf(word, from, context);
    return options.some((option) => !option.word.name && !option.ofHead) ? options : optionsOf(word, to, context);
  });
  const rejected = concept.reject.slice(-MOST_UNWANTED).map((term) => optionsOf(term, to, context));
  const against = barred.flatMap((options) => meanOf(options, ({ prior }) => prior) ?? []);

  const known = words.filter((choices) => choices.length > 0);
  const othersOf = (choices: Choice[]): Choice[][] => known.filter((other) => other !== choices).slice(0, COMPARED);
  const joint = new Map(known.flatMap((own) => own.map((choice) => [choice, bestTogether(choice, othersOf(own))])));
  const proposed = job.proposed && centreOf(readProposals(job.proposed.terms, undefined, context));
  for (let pass = 0; pass < PASSES; pass++) {
    for (const [index, choices] of words.entries()) {
      const features = senseFeatures(choices, othersOf(choices), index, { context, against, joint, proposed, pass });
      for (const [at, choice] of choices.entries()) {
        choice.features.push(features[at]!);
        choice.probability = model().sense.probability(features[at]!);
      }
    }
    for (const choices of known) {
      const weights = choices.map(({ probability, prior }) => probability ** 2 + UNHEARD * prior);
      const total = weights.reduce((sum, weight) => sum + weight, 0);
      for (const [at, choice] of choices.entries()) choice.share = weights[at]! / total;
    }
  }

  const fits = known.map((choices) => greatest(choices.map(({ probability }) => probability)));
  const agreed = fits.length >= 3 && fits.filter((fit) => fit > LIKELY).length > fits.length / 2;
  const members = words.map((choices, index): Member => {
    choices.sort((a, b) => b.share - a.share);
    const verdicts = [context.text, context.bridge].flatMap((lists) => lists?.seeds[index]?.outlier ?? []);
    const outlier =
      choices[0] && context.vectors
        ? agreed && choices[0].probability < UNLIKELY
        : verdicts.length > 0 && verdicts.every(Boolean);
    return {
      choices,
      vector: meanOf(choices, ({ share }) => share)?.[0],
      outlier: outlier && index < job.seeds.length,
    };
  });
  const anchors = members.filter(({ choices, outlier }) => choices.length > 0 && !outlier).slice(0, MOST_ANCHORS);
  const centre = centroid(anchors.map(({ vector }) => [vector, 1]));
  return {
    seeds: members.slice(0, job.seeds.length),
    anchors,
    centre,
    unwanted: [...barred, ...rejected].flatMap(
      (options) => meanOf(options, (option) => closeness(option, centre)) ?? [],
    ),
    fit: mean(anchors.map(({ choices }) => choices[0]!.probability)),
  };
}
