import { ABSENT } from '../../../sources/lists/ids.ts';
import { type Probed, wordSignals } from './likeness.ts';
import type { ListGraph, Node } from './list-graph.ts';
import { type ListModel, type Weights, weigh } from './model.ts';
import { dot } from './profiles.ts';
import { endingOf, labelStrength, purityOf, type Support } from './support.ts';
import { type Usage, usageOf } from './usage.ts';

const { log, log1p, abs, max, sqrt } = Math;

export interface Scored {
  node: Node;
  /** In the groups that they were computed in. The first needs no belief. */
  signals: Record<string, number>[];
  /** It orders the terms of one concept, and means nothing across concepts. */
  score: number;
}

/** The cost of being more like a term that the user ruled out than like the seeds. No training label speaks to that. */
const RULED_OUT = 3;

export function scored(node: Node, signals: Scored['signals'], weights: Weights): Scored {
  const fitted = signals.reduce((sum, group) => sum + weigh(group, weights), 0);
  return { node, signals, score: fitted - RULED_OUT * (signals[0]!.likeBarred ?? 0) };
}

export function scoreProbed(term: Probed, graph: ListGraph, support: Support, model: ListModel): Scored {
  const { node, usage, signals } = term;
  const listed = listSignals(node.index, usage, graph, support);
  return scored(
    node,
    [signals, listed, memberSignals(node, graph, support), profileSignals(term, support)],
    model.probed,
  );
}

export function scoreUnprobed(node: Node, graph: ListGraph, support: Support, model: ListModel): Scored {
  const listed = listSignals(node.index, usageOf(node.index, graph), graph, support);
  return scored(
    node,
    [wordSignals(node, graph, support.anchors), listed, memberSignals(node, graph, support)],
    model.unprobed,
  );
}

export function bestFirst(terms: Scored[]): Scored[] {
  return terms.sort((a, b) => b.score - a.score);
}

/** What any lists show of a term, probed or not. They need no look-up, so they can be had for thousands of terms. */
export function listSignals(term: number, usage: Usage, graph: ListGraph, support: Support) {
  const { starts, mentions, seen } = graph.terms;
  const { seeds, neighbours, capital } = support.anchors;
  let labelled = 0;
  for (let at = starts[term]!; at < starts[term + 1]!; at++)
    labelled = max(labelled, labelStrength(graph.labelsOf(mentions[at]!), support.belief[term]!, support.labels));
  return {
    seen: log(seen[term]!),
    mass: log(support.mass[term]! + 0.02),
    purity: log(purityOf(term, graph, support) + 0.005),
    bestList: support.best[term]!,
    besideSeed: log(support.besideSeed[term]! + 0.1),
    allSeedsMet: Number(support.seedsMet[term] === 2 ** seeds.length - 1),
    withAllSeeds: log1p(support.withAllSeeds[term]!),
    adjacent: log(support.adjacent[term]! / (seen[term]! + 1) + 0.02),
    // How much of the members' lists it takes up, and of the seeds'.
    typical: log(support.neighbours[term]! + 0.001),
    typicalOfSeeds: log(neighbours.reduce((sum, seed) => sum + seed[term]!, 0) / seeds.length + 0.01),
    labelled: sqrt(labelled),
    cut: usage.cut,
    otherCase: abs((usage.capital ?? capital) - capital),
    otherNumber: abs((usage.inflected ?? support.inflected) - support.inflected),
  };
}

/** What a term is as a word, against the members. */
function memberSignals(node: Node, graph: ListGraph, { belief, endings, familiar, labels, total }: Support) {
  const asLabel = graph.labelIds.get(node.form.id);
  return {
    otherFamiliarity: abs(node.form.familiar - familiar),
    sharedEnding: log1p(max(0, (endings.get(endingOf(node, graph)) ?? 0) - belief[node.index]!)),
    // The name of the class is often listed with its members.
    isLabel: asLabel === ABSENT ? 0 : sqrt(labels.belief[asLabel]! / total),
  };
}

/** Whom a probed term's own lists hold. */
function profileSignals({ node, neighbours }: Probed, { belief, others, doubt }: Support) {
  const own = belief[node.index]!;
  let members = -own;
  for (let i = neighbours.from; i < neighbours.to; i++) members += belief[neighbours.at[i]!]!;
  return {
    memberNeighbours: log((max(0, members) + 0.1) / (neighbours.to - neighbours.from + 1)),
    likeOthers: log(max(0, dot(neighbours, others) - ((1 - own) / doubt) * neighbours.square) + 0.003),
  };
}
