import type { Lexicon } from '../../../lexicon/types.ts';
import { formReader } from '../../../sources/lists/forms.ts';
import type { ListAnalysis } from './analysis.ts';
import { bestCandidates, scoreCandidate } from './candidates.ts';
import type { Node } from './list-graph.ts';
import { type Propagation, type Scored, scoreProbed, topScore } from './propagate.ts';
import { type Spelling, spellingOf } from './spelling.ts';
import { logistic, mean } from './statistics.ts';
import { purityOf } from './support.ts';
import { CALIBRATION, weigh } from './weights.ts';

/** Signals that are passed on as they are. signals.ts defines them. */
const SIGNALS = [
  'mass',
  'purity',
  'bestList',
  'besideSeed',
  'memberNeighbours',
  'likeAllSeeds',
  'likeAnySeed',
  'likeBarred',
  'sameCues',
  'labelled',
  'seedLabel',
  'otherCase',
  'unconfirmed',
] as const;

export const LIST_FEATURES = [
  /** Of membership, by the lists alone, and the logarithm of the term's rank by them. */
  'logOdds',
  'rank',
  /** 1 if the term's own lists were asked for. */
  'probed',
  /** log(1 + the lists that hold it). For a probed term, 0 means that the text never lists it. */
  'lists',
  ...SIGNALS,
  /** The rest are the same for every term of a concept. */
  'strength',
  'seedsListed',
  'seedsTakePart',
  'corpusSize',
  'embedded',
] as const;

export type ListFeature = (typeof LIST_FEATURES)[number];
type Features = Record<ListFeature, number>;

export interface ListedTerm extends Spelling {
  node: Node;
  /** That it is a member, by the lists alone. */
  probability: number;
  /** NaN where unknown. */
  features: Features;
}

const UNKNOWN = Object.fromEntries(LIST_FEATURES.map((name) => [name, Number.NaN])) as Features;

/** The likeliest members, probed or not, best first. The seeds and the terms that were ruled out are not among them. */
export function listedTerms(analysis: ListAnalysis, most: number, lexicon: Lexicon): ListedTerm[] {
  const { graph, propagation } = analysis;
  if (!propagation) return [];
  const reader = formReader(lexicon, graph.language.code);
  return [...propagation.ranking, ...bestCandidates(graph, propagation, Math.ceil(most / 3))]
    .map((scored) => ({ node: scored.node, features: featuresOf(analysis, scored.node, scored) }))
    .sort((a, b) => b.features.logOdds - a.features.logOdds)
    .slice(0, most)
    .map(({ node, features }) => ({
      node,
      ...spellingOf(node, analysis, reader),
      probability: logistic(features.logOdds),
      features,
    }));
}

/** The features of any term, in any spelling, whether or not the text has it. */
export function listFeaturesOf(analysis: ListAnalysis, term: string): Features {
  const { graph, propagation } = analysis;
  const node = graph.find(term);
  if (!propagation || !node?.mentions.length) return featuresOf(analysis, node);
  const probed = propagation.probed.get(node);
  return featuresOf(
    analysis,
    node,
    probed ? scoreProbed(probed, graph, propagation) : scoreCandidate(node, graph, propagation),
  );
}

function featuresOf(analysis: ListAnalysis, node?: Node, scored?: Scored): Features {
  const answered = node?.probe?.answered;
  const features = {
    ...conceptFeatures(analysis),
    probed: Number(answered !== undefined),
    lists: Math.log1p(answered?.count ?? node?.mentions.length ?? 0),
  };
  if (!scored) return features;
  for (const name of SIGNALS) features[name] = scored.signals[name] ?? Number.NaN;
  const { ranking } = analysis.propagation!;
  const score = answered
    ? scored.score
    : scored.score + (ranking[ranking.length >> 2]?.score ?? 0) - topScore(ranking) - 6;
  const place = ranking.filter((other) => other.score > score).length;
  features.rank = Math.log(place + 1);
  features.logOdds =
    weigh({ base: 1, score, place: Math.log(place + 5), strength: features.strength }, CALIBRATION) +
    Math.log(Math.max(0.25, features.seedsListed)) +
    3.5 * Math.log(Math.max(0.4, features.seedsTakePart));
  return features;
}

const known = new WeakMap<ListAnalysis, Features>();

function conceptFeatures(analysis: ListAnalysis): Features {
  const { search, seeds, propagation } = analysis;
  if (!known.has(analysis)) {
    known.set(analysis, {
      ...UNKNOWN,
      // Lists that hold one seed of three cannot say which of its senses or classes was meant.
      seedsListed: Math.min(1, seeds.filter(({ related }) => related).length / Math.min(3, seeds.length)),
      corpusSize: Math.log10(search.corpus.bytes ?? Number.NaN),
      embedded: Number(search.corpus.embedded),
      ...(propagation && agreement(analysis, propagation)),
    });
  }
  return known.get(analysis)!;
}

function agreement(
  { seeds }: ListAnalysis,
  { ranking, support }: Propagation,
): Pick<Features, 'strength' | 'seedsTakePart'> {
  const usual = mean(ranking.slice(0, 20).map(({ node }) => purityOf(node, support)));
  // A list that some well-listed seeds take no part in is another concept's, reached through one ambiguous seed.
  const parts = seeds.flatMap(({ node, outlier }) =>
    node && !outlier && node.sampled >= 3 ? Math.min(1, purityOf(node, support) / (0.25 * usual + 0.001)) : [],
  );
  return { strength: Math.log(Math.max(0.12, usual)), seedsTakePart: parts.length > 0 ? mean(parts) : 1 };
}
