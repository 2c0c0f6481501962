import type { Anchors, Probed } from './likeness.ts';
import type { ListGraph, Node } from './list-graph.ts';
import { addTo, SECOND_HAND } from './profiles.ts';

/** What the lists say of every term, given how far each probed term is believed to be a member. */
export interface Support {
  anchors: Anchors;
  belief: Float64Array;
  /** The sums of belief and of doubt. */
  total: number;
  doubt: number;
  /** By term: the sum over its lists of the share of the other items that are members. */
  mass: Float64Array;
  /** The same over its own sample, over the lists that hold a seed, and for the items on either side of it. */
  own: Float64Array;
  besideSeed: Float64Array;
  adjacent: Float64Array;
  /** That share in its best list. */
  best: Float64Array;
  /** By term: a bit for each seed that it is listed with. */
  seedsMet: Int32Array;
  /** By term: the sentences that list it with all of several seeds at once. */
  withAllSeeds: Float64Array;
  labels: LabelSupport;
  /** The neighbours of the mean member, and of the mean probed term that is none. */
  neighbours: Float64Array;
  others: Float64Array;
  /** How members are written, and how well known they are. */
  endings: Map<string, number>;
  inflected: number;
  familiar: number;
}

/** By label: the belief in the probed terms that have it, and their number. `total` is the belief in all with any. */
interface LabelSupport {
  belief: Float64Array;
  terms: Float64Array;
  total: number;
}

export function measureSupport(graph: ListGraph, probed: Probed[], anchors: Anchors, belief: Float64Array): Support {
  const zeros = (size = graph.terms.count): Float64Array => new Float64Array(size);
  const total = probed.reduce((sum, { node }) => sum + belief[node.index]!, 0);
  const labels = { belief: zeros(graph.labels.length), terms: zeros(graph.labels.length), total: 0 };
  const support: Support = {
    anchors,
    belief,
    total,
    doubt: probed.length - total + 1,
    mass: zeros(),
    own: zeros(),
    besideSeed: zeros(),
    adjacent: zeros(),
    best: zeros(),
    seedsMet: new Int32Array(graph.terms.count),
    withAllSeeds: zeros(),
    labels,
    neighbours: zeros(),
    others: zeros(),
    endings: new Map(),
    inflected: 0,
    familiar: 0,
  };

  for (const term of probed) {
    const { form, index } = term.node;
    const weight = belief[index]!;
    // A term is its own neighbour, but must not vouch for itself.
    const before = support.neighbours[index]!;
    addTo(support.neighbours, term.neighbours, weight / total);
    support.neighbours[index] = before;
    addTo(support.others, term.neighbours, (1 - weight) / support.doubt);
    const ending = endingOf(term.node, graph);
    support.endings.set(ending, (support.endings.get(ending) ?? 0) + weight);
    support.inflected += (weight * (term.usage.inflected ?? 0.5)) / total;
    support.familiar += (weight * form.familiar) / total;
    if (term.labels.length > 0) labels.total += weight;
    for (const label of term.labels) {
      labels.belief[label]! += weight;
      labels.terms[label]!++;
    }
  }
  addLists(support, graph);
  return support;
}

/** What members may share: "-itis", "-ology", 色, or the first word where the noun comes first. */
export function endingOf({ key }: Node, { language: { unspaced, headFirst } }: ListGraph): string {
  return (headFirst && key.includes(' ') ? key.slice(0, key.indexOf(' ')) : key).slice(unspaced ? -1 : -4);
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

/**
 * The share of a term's co-occurrences that are with members. Once it has a sample of its own, lists met by the way
 * count for less. So do few lists.
 */
export function purityOf(
  term: number,
  { terms: { sampled, seen, probes } }: ListGraph,
  { own, mass }: Support,
): number {
  if (term >= probes.length) return mass[term]! / (seen[term]! + 1);
  return (own[term]! + SECOND_HAND * mass[term]!) / (sampled[term]! + SECOND_HAND * seen[term]! + 3);
}

function addLists(support: Support, graph: ListGraph): void {
  const { anchors, belief, mass, own, besideSeed, adjacent, best, seedsMet, withAllSeeds, labels } = support;
  const { groups } = graph;
  const { term: terms, weight: weights, own: sampled } = graph.mentions;
  const seedBits = new Int32Array(graph.terms.count);
  for (const [nth, { index }] of anchors.seeds.entries()) seedBits[index] = 1 << nth;

  for (let group = 0; group < groups.count; group++) {
    const start = groups.starts[group]!;
    const end = groups.starts[group + 1]!;
    const named = groups.labels[group]!;
    let held = 0;
    let seeds = 0;
    for (let mention = start; mention < end; mention++) {
      held += belief[terms[mention]!]! * weights[mention]!;
      seeds |= seedBits[terms[mention]!]!;
    }
    for (let mention = start; mention < end; mention++) {
      const term = terms[mention]!;
      const weight = weights[mention]!;
      // The term stays in the divisor, so that one member beside it counts for less than five in a list of six.
      const listed = Math.max(0, held - belief[term]! * weight) / groups.size[group]!;
      const labelled = named.length > 0 ? 0.6 * labelStrength(named, belief[term]!, labels) : 0;
      const purity = weight * (listed + (1 - Math.min(1, listed)) * labelled);
      const evidence = purity * groups.weight[group]!;
      const sides =
        (mention > start ? belief[terms[mention - 1]!]! : 0) + (mention + 1 < end ? belief[terms[mention + 1]!]! : 0);
      mass[term]! += evidence;
      adjacent[term]! += (weight * groups.weight[group]! * sides) / 2;
      seedsMet[term]! |= seeds;
      if (seeds > 1 && seeds === 2 ** anchors.seeds.length - 1) withAllSeeds[term]! += groups.sentences[group]!;
      if (sampled[mention]) own[term]! += evidence;
      if (seeds) besideSeed[term]! += evidence;
      if (purity > best[term]!) best[term] = purity;
    }
  }
}
