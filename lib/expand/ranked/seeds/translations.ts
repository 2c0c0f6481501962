import { obtain } from '../../../common/obtain.ts';
import { cosine } from '../../../lexicon/similarity.ts';
import type { Meaning, Word } from '../../../lexicon/types.ts';
import { hasCapital } from '../../../text/characters.ts';
import { languageOf } from '../../../text/language.ts';
import { likeness } from '../../../text/likeness.ts';
import { addGaps } from '../../model/gaps.ts';
import { model } from '../../model/index.ts';
import { mean } from '../../model/statistics.ts';
import type { Features } from '../../model/trees.ts';
import { LEXICON } from '../../translate/direct.ts';
import { AS_WRITTEN } from '../../translate/translate.ts';
import type { LookUp } from '../../types.ts';
import type { Context } from '../context.ts';
import {
  coinedWords,
  isAsWritten,
  isKnown,
  knownWords,
  PROPOSED,
  type Rendering,
  termKey,
  wordFeatures,
} from '../words.ts';
import { countFeatures } from './counted.ts';
import type { Choice } from './options.ts';
import type { Member, Understanding } from './senses.ts';

export interface RankedTranslation extends Rendering {
  features: Features;
  probability: number;
  /** It is the word for a neighbouring sense. */
  approximate: boolean;
}

/** A rendering, with the choice of sense that leads to it. */
interface Route extends Rendering {
  choice?: Choice;
  /** For a meaning that only lies near the seed's. */
  nearness?: number;
}

const MOST_OFFERED = 8;
const NEIGHBOURS = 3;
const NEAR = 0.7;
const USUAL_FREQUENCY = 2.5;
const FREQUENCY_GAP = { near: 0.5, far: 2 };
const NEGLIGIBLE = 0.002;
const RELATIVE = ['routes.support', 'word.frequency', 'vectors.concept', 'counted.count', 'counted.lift'];

/** For each seed, its possible translations, likeliest first. */
export function rankTranslations({ seeds, centre }: Understanding, context: Context): RankedTranslation[][] {
  const { job, to } = context;
  const byTerms = job.seeds.map((seed, index) => {
    const byTerm = new Map<string, Route[]>();
    for (const route of routesOf(seed, seeds[index]!, centre, context))
      obtain(byTerm, route.term, () => []).push(route);
    return byTerm;
  });
  const asked = job.seeds.map((seed, index) => (isGiven(seed) ? null : (job.proposed?.translations[index] ?? null)));
  const confirmed = asked.map((word, index) =>
    [...byTerms[index]!.keys()].find((term) => word && termKey(term, to) === termKey(word, to)),
  );
  return job.seeds.map((seed, index) => {
    const [member, byTerm, word] = [seeds[index]!, byTerms[index]!, asked[index]];
    if (word && !confirmed[index])
      byTerm.set(word, [{ term: word, link: { way: PROPOSED }, choice: member.choices[0] }]);
    const offered = [...byTerm.values()].map((routes) => describe(routes, index, member, centre, context));
    // A model is trusted as far as the lexicon bears out its other translations.
    const trust = mean(
      asked.map((other, at) => (other && at !== index ? Number(confirmed[at] !== undefined) : Number.NaN)),
    );
    for (const { term, features } of word ? offered : []) {
      features.proposed = {
        same: Number(term === (confirmed[index] ?? word)),
        confirmed: Number(confirmed[index] !== undefined),
        trust,
      };
    }
    addGaps(
      offered.map(({ features }) => features),
      RELATIVE,
    );
    for (const each of offered) each.probability = model().translation.probability(each.features);
    if (isGiven(seed)) {
      // A glossary is not doubted. Its order, and the model, only choose among the terms that it gives.
      const weights = offered.map(({ probability }, rank) => Math.sqrt(probability) / (1 + rank) ** 2);
      const total = weights.reduce((sum, weight) => sum + weight, 0);
      for (const [rank, translation] of offered.entries()) translation.probability = weights[rank]! / total;
    }
    return offered.sort((a, b) => b.probability - a.probability);
  });
}

/** The request, or one of the user's dictionaries, gave the translation. */
export function isGiven({ dictionary }: LookUp): boolean {
  return dictionary !== LEXICON && dictionary !== AS_WRITTEN;
}

function routesOf(
  seed: LookUp,
  { choices, vector }: Member,
  centre: Float32Array | undefined,
  context: Context,
): Route[] {
  const { from, to } = context;
  const chained = seed.candidates.slice(0, MOST_OFFERED).map(({ term, senses }, rank): Route => {
    const choice = choices.find(({ meaning }) => senses.includes(meaning));
    return { term, choice, meaning: choice?.meaning, link: { chainRank: rank, chain: seed.route.length } };
  });
  if (isGiven(seed)) return chained;

  const whole = choices.filter(({ ofHead }) => !ofHead);
  const known = whole
    .filter(({ share }) => share > NEGLIGIBLE)
    .flatMap((choice) => {
      const words = knownWords(choice.meaning, context, from === to ? Infinity : MOST_OFFERED);
      return words.filter(({ term }) => from !== to || term === choice.term).map((word) => ({ ...word, choice }));
    });
  if (from === to && known.length > 0) return known;

  const [best] = whole;
  const senseWeight = (sense: Meaning): number => {
    const own = centre && context.vectorOf(sense);
    return own ? Math.exp(4 * cosine(own, centre)) : 1;
  };
  const coin = (word: string, language = from): Route[] =>
    coinedWords(word, language, best?.meaning, context, { senseWeight }).map((word) => ({
      ...word,
      choice: choices[0],
    }));
  const routes: Route[] = [...known, ...coin(best?.term ?? seed.word)];
  if (from === to || best?.word.name) return routes;

  const isWorded = best !== undefined && context.wordsFor(best.meaning, to).length > 0;
  const english = best && !isWorded && from !== 'en' ? context.wordsFor(best.meaning, 'en')[0]?.term : undefined;
  if (english) routes.push(...coin(english, 'en'));
  if (!isWorded && seed.route.length > 2) routes.push(...chained);
  if (best && isWorded) routes.push(...everydayWords(best, context));
  // Dictionaries often file one meaning twice, and give the usual word for only one.
  const isUsual = ({ term, frequency = Infinity }: Word): boolean => frequency > USUAL_FREQUENCY && !/[ -]/.test(term);
  if (!vector || !best || context.wordsFor(best.meaning, to).some(isUsual)) return routes;
  const worded = context
    .vectors!.nearest(vector, 30)
    .filter((near) => near !== best.meaning && context.wordsFor(near, to).length > 0);
  for (const near of worded.slice(0, NEIGHBOURS)) {
    const nearness = cosine(context.vectorOf(near)!, vector);
    if (nearness > NEAR) routes.push(...knownWords(near, context, 2).map((word) => ({ ...word, nearness })));
  }
  return routes;
}

/**
 * An everyday word may be filed under a narrow sense, as "fridge" is under "electric refrigerator". If that sense's
 * translations are all far rarer than the word, those of the class above it that are about as frequent stand beside them.
 */
function everydayWords(choice: Choice, context: Context): Route[] {
  const { lexicon, taxonomy, from, to } = context;
  const own = lexicon.vocabulary(from).frequency(choice.term) ?? Number.NaN;
  const gapOf = (term: string): number => Math.abs(own - (lexicon.vocabulary(to).frequency(term) ?? Number.NaN));
  if (!taxonomy || !context.wordsFor(choice.meaning, to).every(({ frequency }) => frequency! < own - FREQUENCY_GAP.far))
    return [];
  return taxonomy
    .hypernyms(choice.meaning)
    .flatMap((above) => knownWords(above, context, 1))
    .filter(({ term }) => gapOf(term) < FREQUENCY_GAP.near)
    .map((word) => ({ ...word, choice }));
}

function describe(
  routes: Route[],
  index: number,
  member: Member,
  centre: Float32Array | undefined,
  context: Context,
): RankedTranslation {
  const { from, to } = context;
  const supportOf = (route: Route): number =>
    isKnown(route) ? ((route.choice?.share ?? 0) * route.link.weight!) / (1 + route.link.rank!) : 0;
  const [route] = routes.toSorted((a, b) => supportOf(b) - supportOf(a)) as [Route];
  const { term, choice, meaning, link } = route;
  const nearness = routes.find((each) => each.nearness)?.nearness ?? Number.NaN;
  const { word, vectors } = wordFeatures(route, member.vector, context);
  const typed = context.seeds[index]!;
  const listed = context.text?.seeds[index]?.features.get(term);
  const features: Features = {
    link,
    word,
    routes: {
      routes: routes.length,
      support: routes.reduce((sum, each) => sum + supportOf(each), 0),
      share: routes.reduce((sum, each) => sum + (isKnown(each) ? (each.choice?.share ?? 0) : 0), 0),
      senseProbability: choice?.probability ?? Number.NaN,
      senseShareOfSeed: choice?.share ?? Number.NaN,
      isName: choice?.word.name ?? Number.NaN,
      ofHead: Number(choice?.ofHead),
      alike: likeness(term, typed),
      written: Number(routes.some(isAsWritten)),
      coined: Number(routes.some((each) => each.link.attested !== undefined && !isAsWritten(each))),
      aboveSeed: word.frequency - (context.lexicon.vocabulary(from).frequency(typed) ?? Number.NaN),
      capitals: languageOf(from).capitalNouns
        ? Number.NaN
        : mean(context.seeds.map((seed) => Number(hasCapital(seed)))),
      sameLanguage: Number(from === to),
      sameScript: Number(languageOf(from).scripts[0] === languageOf(to).scripts[0]),
    },
    vectors: context.vectors && {
      ...vectors,
      nearness,
      concept: wordFeatures(route, centre, context).vectors.usualSense,
    },
    counted: countFeatures([term], context),
    text: listed && { ...listed },
  };
  return {
    term,
    meaning,
    link,
    features,
    probability: 0,
    approximate: routes.every((each) => each.nearness !== undefined),
  };
}
