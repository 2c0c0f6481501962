import { obtain } from '../../../common/obtain.ts';
import type { Lexicon } from '../../../lexicon/types.ts';
import { formReader } from '../../../sources/lists/forms.ts';
import { logistic } from '../../model/statistics.ts';
import type { ListAnalysis } from './analysis.ts';
import type { Node } from './list-graph.ts';
import { calibrate, type Judged } from './odds.ts';
import { scoreProbed, scoreUnprobed } from './signals.ts';
import { type Spelling, spellingOf } from './spelling.ts';

/** Signals that are passed on as they are. signals.ts and likeness.ts define them. */
const SIGNALS = [
  'typical',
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

const calibrations = new WeakMap<ListAnalysis, ReturnType<typeof calibrate>>();

/** The likeliest members, probed or not, best first. The seeds and the terms that were ruled out are not among them. */
export function listedTerms(analysis: ListAnalysis, most: number, lexicon: Lexicon): ListedTerm[] {
  if (!analysis.propagation) return [];
  const reader = formReader(lexicon, analysis.search.language);
  const calibration = calibrate(analysis, analysis.propagation, most);
  calibrations.set(analysis, calibration);
  return calibration.judged.slice(0, most).map((judged) => ({
    node: judged.node,
    ...spellingOf(judged.node, analysis, reader),
    probability: logistic(judged.logOdds),
    features: featuresOf(analysis, judged.node, judged),
  }));
}

/** The features of any term, in any spelling, whether or not the text has it. */
export function listFeaturesOf(analysis: ListAnalysis, term: string): Features {
  const { graph, propagation, model } = analysis;
  const node = graph.find(term);
  if (!propagation) return featuresOf(analysis, node);
  const { judge } = obtain(calibrations, analysis, () => calibrate(analysis, propagation));
  if (!node?.mentions.length) return featuresOf(analysis, node);
  const { support } = propagation;
  const probed = propagation.probed.get(node);
  const scored = probed ? scoreProbed(probed, graph, support, model) : scoreUnprobed(node, graph, support, model);
  return featuresOf(analysis, node, judge(scored));
}

function featuresOf(analysis: ListAnalysis, node?: Node, judged?: Judged): Features {
  const { bytes, embedded } = analysis.search.corpus;
  const answered = node?.probe?.answered;
  const { concept, judged: all = [] } = calibrations.get(analysis) ?? {};
  const groups: (Record<string, number> | undefined)[] = [
    { probed: Number(answered !== undefined), lists: Math.log1p(answered?.count ?? node?.mentions.length ?? 0) },
    judged && {
      logOdds: judged.logOdds,
      rank: Math.log(all.findLastIndex(({ logOdds }) => logOdds > judged.logOdds) + 2),
    },
    ...(judged?.signals ?? []),
    concept ?? { seedsListed: 0 },
    { corpusSize: Math.log10(bytes ?? Number.NaN), embedded: Number(embedded) },
  ];
  const features = { ...UNKNOWN };
  for (const group of groups)
    for (const name in group) if (name in features) features[name as ListFeature] = group[name]!;
  return features;
}
