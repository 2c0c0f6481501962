import type { Lexicon } from '../../../lexicon/types.ts';
import { formReader } from '../../extract/forms.ts';
import type { Lead } from '../../mine/probes.ts';
import type { Track } from '../../ranked-state.ts';
import { buildGraph } from './build-graph.ts';
import { findLeads, type Growth, grow, type Scored, topScore } from './grow.ts';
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

/** The words that the text gives as the concept's name, likeliest first. */
function namesOf({ labels }: ListGraph, { support }: Growth): string[] {
  return [...labels]
    .map(([key, label]) => ({ key, strength: labelStrength([label], 0, support.labels) }))
    .filter(({ strength }) => strength >= 0.15)
    .sort((a, b) => b.strength - a.strength)
    .map(({ key }) => key);
}

/** The terms to probe next, best first. */
export function* leadsOf({ graph, growth }: Reading, lexicon: Lexicon): Generator<Lead> {
  const reader = formReader(lexicon, graph.language.code);
  if (!growth) return;
  const shared = growth.seedLabels;
  const ofSeeds = [...graph.labels]
    .filter(([, label]) => shared[label]! >= 0.25)
    .sort((a, b) => shared[b[1]]! - shared[a[1]]!);
  for (const key of [...ofSeeds.slice(0, 1).map(([key]) => key), ...namesOf(graph, growth).slice(0, 2)])
    yield { key, term: reader.read(key).term ?? key, seen: [], label: true };
  for (const { node } of findLeads(graph, growth)) {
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
  const terms = withLeads ? withLeadsPlaced(ranking, findLeads(graph, growth)) : ranking;
  return terms.map(({ node, score }, place) => {
    const signals = { base: 1, score, place: Math.log(place + 5), strength };

    return { node, confidence: logistic(weigh(signals, CALIBRATION) + unanchored + drifted) };
  });
}

/** Lead scores have a scale of their own, so the best lead is set level with the middling probed term. */
function withLeadsPlaced(ranking: Scored[], leads: Scored[]): Scored[] {
  const level = ranking[Math.floor(ranking.length / 4)]?.score ?? 0;
  const shift = level - topScore(leads);
  const placed = leads.slice(0, 400).map(({ node, score }) => ({ node, score: score + shift }));
  return [...ranking, ...placed].sort((a, b) => b.score - a.score);
}
