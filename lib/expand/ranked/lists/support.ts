import type { ListGraph, Node } from './list-graph.ts';
import type { Probed } from './probed.ts';
import { addTo } from './profiles.ts';

/** What the lists say of every term, given how far each probed term is believed to be a member. */
export interface Support {
  belief: Float64Array;
  total: number;
  /** By node: the sum over its lists of the share of the other items that are members. */
  mass: Float64Array;
  /** The same over its own sample. */
  own: Float64Array;
  /** The same over the lists that hold a seed. */
  besideSeed: Float64Array;
  /** That share in its best list. */
  best: Float64Array;
  labels: LabelSupport;
  /** The mean member's neighbours, cues and spelling. */
  neighbours: Float64Array;
  cues: Float64Array;
  endings: Map<string, number>;
  inflected: number;
  notNoun: number;
}

/** By label: the belief in the probed terms that have it, and their number. `total` is the belief in all with any. */
interface LabelSupport {
  belief: Float64Array;
  terms: Float64Array;
  total: number;
}

/** Keeps one member beside a term from counting as much as five in a list of six. */
const SHORT_LIST_DOUBT = 0.7;
/** The concept's own label is worth this share of a list of nothing but members. */
const LABEL_WORTH = 0.6;

export function measureSupport(graph: ListGraph, probed: Probed[], seeds: Node[], belief: Float64Array): Support {
  const zeros = (size = graph.terms.count): Float64Array => new Float64Array(size);
  const total = probed.reduce((sum, { node }) => sum + belief[node.index]!, 0);
  const labels = { belief: zeros(graph.labels.length), terms: zeros(graph.labels.length), total: 0 };
  const support: Support = {
    belief,
    total,
    mass: zeros(),
    own: zeros(),
    besideSeed: zeros(),
    best: zeros(),
    labels,
    neighbours: zeros(),
    cues: zeros(graph.cues.count),
    endings: new Map(),
    inflected: 0,
    notNoun: 0,
  };

  for (const term of probed) {
    const { form, index } = term.node;
    const weight = belief[index]!;
    addTo(support.neighbours, term.neighbours, weight / total);
    addTo(support.cues, term.cues, weight / total);
    support.endings.set(term.traits.ending, (support.endings.get(term.traits.ending) ?? 0) + weight);
    support.inflected += (weight * term.traits.inflected) / total;
    if (form.term && !form.noun) support.notNoun += weight / total;
    if (term.labels.length > 0) labels.total += weight;
    for (const label of term.labels) {
      labels.belief[label]! += weight;
      labels.terms[label]!++;
    }
  }
  addLists(support, graph, seeds);
  return support;
}

/** How surely the best of some labels names the concept: members have it, and little else does. `own` is left out. */
export function labelStrength(some: readonly number[], own: number, { belief, terms, total }: LabelSupport): number {
  let best = 0;
  for (const label of some) {
    const members = Math.max(0, belief[label]! - own);
    best = Math.max(best, (members / (terms[label]! + 1)) * Math.min(1, (3 * members) / (total + 1)));
  }
  return best;
}

/** The share of a term's co-occurrences that are with members. Lists met by the way count a little, and few lists count for less. */
export function purityOf({ index, sampled, seen }: Node, { own, mass }: Support): number {
  return (own[index]! + 0.1 * mass[index]!) / (sampled + 0.1 * seen + 3);
}

function addLists({ belief, mass, own, besideSeed, best, labels }: Support, graph: ListGraph, seeds: Node[]): void {
  const { groups } = graph;
  const { starts } = groups;
  const { term: nodes, weight: weights, own: sampled } = graph.mentions;
  const isSeed = new Uint8Array(graph.terms.count);
  for (const { index } of seeds) isSeed[index] = 1;

  for (let at = 0; at < groups.count; at++) {
    const named = groups.labels[at]!;
    let held = 0;
    let seeded = 0;
    for (let mention = starts[at]!; mention < starts[at + 1]!; mention++) {
      held += belief[nodes[mention]!]! * weights[mention]!;
      seeded |= isSeed[nodes[mention]!]!;
    }
    for (let mention = starts[at]!; mention < starts[at + 1]!; mention++) {
      const node = nodes[mention]!;
      const weight = weights[mention]!;
      const listed =
        Math.max(0, held - belief[node]! * weight) / (Math.max(0.5, groups.size[at]! - weight) + SHORT_LIST_DOUBT);
      const labelled = named.length > 0 ? LABEL_WORTH * labelStrength(named, belief[node]!, labels) : 0;
      const purity = weight * (listed + (1 - Math.min(1, listed)) * labelled);
      const evidence = purity * groups.weight[at]!;
      mass[node]! += evidence;
      if (sampled[mention]) own[node]! += evidence;
      if (seeded) besideSeed[node]! += evidence;
      if (purity > best[node]!) best[node] = purity;
    }
  }
}
