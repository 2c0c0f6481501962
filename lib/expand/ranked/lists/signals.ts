import { ABSENT } from '../../../sources/lists/ids.ts';
import type { ListGraph, Node } from './list-graph.ts';
import type { Probed } from './probed.ts';
import { dot } from './profiles.ts';
import { labelStrength, purityOf, type Support } from './support.ts';
import type { Traits, Usage } from './traits.ts';

const { log, abs, max, sqrt } = Math;

/** How a term is written, against the members. `capital` is the seeds' share of capitals. */
export function spellingSignals({ form, key, index, seen }: Node, traits: Traits, capital: number, support: Support) {
  return {
    otherCase: abs(traits.capital - capital),
    otherNumber: abs(traits.inflected - support.inflected),
    notNoun: form.term && !form.noun ? max(0, 1 - 3 * support.notNoun) : 0,
    // Terms that no dictionary has are the point of mining, but so is debris. Being seen again tells them apart.
    unconfirmed: form.term ? 0 : (key.includes(' ') ? 1.5 : 1) / sqrt(max(1, seen)),
    familiar: form.term ? form.familiar : 0.15,
    phrase: key.includes(' ') ? 1 : 0,
    sharedEnding: log(1 + Math.min(3, max(0, (support.endings.get(traits.ending) ?? 0) - support.belief[index]!))),
    memberHead: traits.head === ABSENT ? 0 : support.belief[traits.head]!,
  };
}

/** What a probed term's own lists show. */
export function memberSignals(term: Probed, graph: ListGraph, support: Support) {
  const { node, neighbours, cues } = term;
  const { belief, total } = support;
  const self = belief[node.index]! / total;
  const { snippets, count } = node.probe!.answered!;
  let memberNeighbours = -belief[node.index]!;
  for (let i = neighbours.from; i < neighbours.to; i++) memberNeighbours += belief[neighbours.at[i]!]!;
  const asCue = graph.cues.byId.get(node.form.id | 0);
  return {
    mass: log(support.mass[node.index]! + 0.02),
    purity: log(purityOf(node, support) + 0.005),
    besideSeed: log(support.besideSeed[node.index]! + 0.1),
    bestList: support.best[node.index]!,
    memberNeighbours: log(max(0, memberNeighbours) + 0.3),
    likeAllSeeds: term.likeAll,
    likeAnySeed: term.likeAny,
    likeMembers: log(max(0, dot(neighbours, support.neighbours) - self * neighbours.square) + 0.003),
    likeBarred: term.likeBarred,
    sameCues: log(max(0, dot(cues, support.cues) - self * cues.square) + 0.003),
    labelled: sqrt(labelStrength(term.labels, belief[node.index]!, support.labels)),
    hasLabel: Math.min(1, term.labels.length),
    likeCore: term.likeCore,

    seedLabel: term.seedLabel,
    isCue: asCue === ABSENT ? 0 : sqrt(support.cues[asCue]!),
    frequency: log((count ?? snippets) + 1),
    sampled: log(node.sampled + 1),

    itemRate: log(max(0.15, (node.sampled + 1) / (snippets + 2))),
  };
}

/** What other terms' lists show of one that has not been probed. */
export function candidateSignals(index: number, usage: Usage, graph: ListGraph, support: Support) {
  const { starts, mentions, seen } = graph.terms;
  let labelled = 0;
  for (let at = starts[index]!; at < starts[index + 1]!; at++)
    labelled = max(labelled, labelStrength(graph.labelsOf(mentions[at]!), 0, support.labels));
  return {
    labelled: sqrt(labelled),
    mass: log(support.mass[index]! + 0.02),
    purity: log(support.mass[index]! / (seen[index]! + 1) + 0.01),
    besideSeed: log(support.besideSeed[index]! + 0.1),
    typical: log(support.neighbours[index]! + 0.0005),
    alone: usage.alone,
    cut: usage.cut,
  };
}

export type SpellingSignals = ReturnType<typeof spellingSignals>;
export type MemberSignals = ReturnType<typeof memberSignals>;
export type CandidateSignals = ReturnType<typeof candidateSignals>;
