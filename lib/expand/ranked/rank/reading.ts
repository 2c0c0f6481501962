import type { Lexicon } from '../../../lexicon/types.ts';
import { formReader } from '../../../sources/lists/forms.ts';
import type { Lead } from '../probes.ts';
import type { Track } from '../state.ts';
import { buildGraph } from './build-graph.ts';
import { type Growth, grow, type Scored, topScore } from './grow.ts';
import { findLeads } from './leads.ts';
import type { ListGraph, Node } from './list-graph.ts';
import { type SettledSeed, settleSeeds } from './settle-seeds.ts';
import { spellingOf } from './spelling.ts';
import { logistic, mean } from './statistics.ts';
import { labelStrength, purityOf } from './support.ts';
import { CALIBRATION, weigh } from './weights.ts';

/** What one language's lists say so far. */
export interface Reading {
  track: Track;
  graph: ListGraph;
  seeds: SettledSeed[];
  /** Absent when the text lists none of the seeds. */
  growth: Growth | undefined;
}

export interface Member {
  node: Node;
  confidence: number;
}

/** The most terms that are ranked without a probe of their own. */
const UNPROBED_TERMS = 400;

export function readTrack(track: Track, lexicon: Lexicon): Reading {
  const graph = buildGraph(track, formReader(lexicon, track.language));
  const seeds = settleSeeds(track, graph);
  const listed = (words: string[]): Node[] =>
    words.flatMap((word) => graph.find(word) ?? []).filter((node) => node.mentions.length > 0);
  const anchors = new Set([
    ...seeds.flatMap(({ node, outlier }) => (node && !outlier ? node : [])),
    ...listed(track.accepted),
  ]);
  const growth = anchors.size > 0 ? grow(graph, [...anchors], listed(track.barred), listed(track.rejected)) : undefined;
  return { track, graph, seeds, growth };
}

/** The best of the labels that score at least `least`, as keys. */
function bestLabels(graph: ListGraph, most: number, least: number, scoreOf: (label: number) => number): string[] {
  return [...graph.labels.keys()]
    .filter((label) => scoreOf(label) >= least)
    .sort((a, b) => scoreOf(b) - scoreOf(a))
    .slice(0, most)
    .map((label) => graph.labelKey(label));
}

/** What to probe next: the likeliest names of the concept, and then terms, best first. */
export function* leadsOf({ graph, growth }: Reading, wanted: number, lexicon: Lexicon): Generator<Lead> {
  const reader = formReader(lexicon, graph.language.code);
  if (!growth) return;
  const ofSeeds = bestLabels(graph, 1, 0.25, (label) => growth.seedLabels[label]!);
  const ofMembers = bestLabels(graph, 2, 0.15, (label) => labelStrength([label], 0, growth.support.labels));
  for (const key of [...ofSeeds, ...ofMembers])
    yield { key, term: reader.read(key).term ?? key, seen: [], label: true };
  for (const { node } of findLeads(graph, growth, wanted)) {
    const { term, forms } = spellingOf(node, { graph, growth }, reader);
    yield { key: node.form.term ? node.key : reader.read(term).key, term, seen: forms };
  }
}

/**
 * Every term with the chance that it is a member, likeliest first.
 * Terms that were never probed are left out unless `withLeads`, for a source too costly to probe them all.
 */
export function membersOf({ graph, growth, seeds }: Reading, withLeads: boolean): Member[] {
  if (!growth) return [];
  const { ranking, support } = growth;
  const tested = ranking.slice(0, 20).map(({ node }) => purityOf(node, support));
  // Where members keep close company so do their near neighbours, and a term needs a higher score.
  const strength = Math.log(Math.max(0.12, mean(tested)));
  // Lists that hold one seed of three cannot say which of its senses or classes was meant.
  const unanchored = Math.log(
    Math.max(0.25, Math.min(1, seeds.filter(({ kindred }) => kindred).length / Math.min(3, seeds.length))),
  );
  // A list that some well-listed seeds take no part in is another concept's, reached through one ambiguous seed.
  const explained = seeds.flatMap(({ node, outlier }) =>
    node && !outlier && node.sampled >= 3 ? Math.min(1, purityOf(node, support) / (0.25 * mean(tested) + 0.001)) : [],
  );
  const drifted = explained.length > 0 ? 3.5 * Math.log(Math.max(0.4, mean(explained))) : 0;
  const terms = withLeads ? withLeadsPlaced(ranking, findLeads(graph, growth, UNPROBED_TERMS)) : ranking;
  return terms.map(({ node, score }, place) => {
    const signals = { base: 1, score, place: Math.log(place + 5), strength };

    return { node, confidence: logistic(weigh(signals, CALIBRATION) + unanchored + drifted) };
  });
}

/** Lead scores have a scale of their own, so the best lead is set level with the middling probed term. */
function withLeadsPlaced(ranking: Scored[], leads: Scored[]): Scored[] {
  const level = ranking[Math.floor(ranking.length / 4)]?.score ?? 0;
  const shift = level - topScore(leads);
  const placed = leads.slice(0, UNPROBED_TERMS).map(({ node, score }) => ({ node, score: score + shift }));
  return [...ranking, ...placed].sort((a, b) => b.score - a.score);
}
