import type { ListGraph, Node } from './list-graph.ts';
import { addTo, cueProfile, dot, neighbourProfile, type Profile, ProfileBuilder } from './profiles.ts';
import { mean } from './statistics.ts';
import { type Traits, traitsOf } from './traits.ts';

/** A probed term, with what stays the same however belief moves. It is this that ties later rounds to the seeds. */
export interface Probed {
  node: Node;
  neighbours: Profile;
  cues: Profile;
  traits: Traits;
  /** The numbers of the labels that the text gives it. */
  labels: number[];
  /** Logarithms of its likeness to the seeds: the geometric mean, which needs every seed, and the plain mean. */
  likeAll: number;
  likeAny: number;
  /** The same for the neighbours that two or more seeds have in common. */
  likeCore: number;
  /** How much more it is like some non-member than like the seeds, or zero. */
  likeBarred: number;
  /** How far its best label names all the seeds. */
  seedLabel: number;
}

/** Likeness to this many seeds is enough to anchor a concept. */
const ANCHORS = 12;

export function describeProbed(
  graph: ListGraph,
  seeds: Node[],
  barred: Node[],
): { probed: Probed[]; seedLabels: Float64Array } {
  const builder = new ProfileBuilder(Math.max(graph.terms.count, graph.cues.count));
  const spread = (node: Node): Float64Array => {
    const vector = new Float64Array(graph.terms.count);
    addTo(vector, neighbourProfile(node, graph, builder), 1);
    return vector;
  };
  const anchors = seeds.slice(0, ANCHORS).map(spread);
  const rivals = barred.slice(0, ANCHORS).map(spread);
  const core = sharedNeighbours(anchors);
  const seedLabels = labelsOfSeeds(graph, seeds);

  const probed = graph.terms.probes
    .map((_, term) => graph.nodeAt(term))
    .filter((node) => node.probe?.answered && node.mentions.length > 0)
    .map((node): Probed => {
      const neighbours = neighbourProfile(node, graph, builder);
      const likeness = anchors.map((anchor) => dot(neighbours, anchor));
      const likeAny = Math.log(mean(likeness) + 0.005);
      const labels = new Set<number>();
      for (const mention of node.mentions) for (const label of graph.labelsOf(mention)) labels.add(label);
      return {
        node,
        neighbours,
        cues: cueProfile(node, graph, builder),
        traits: traitsOf(node, graph),
        labels: [...labels],
        likeAll: mean(likeness.map((value) => Math.log(value + 0.01))),
        likeAny,
        likeCore: Math.log(dot(neighbours, core) + 0.01),
        likeBarred: Math.max(0, ...rivals.map((rival) => Math.log(dot(neighbours, rival) + 0.005) - likeAny)),
        seedLabel: Math.max(0, ...[...labels].map((label) => seedLabels[label]!)),
      };
    });
  return { probed, seedLabels };
}

/** For each neighbour, the root of its products over all pairs of seeds: zero if only one seed has it. */
function sharedNeighbours(anchors: Float64Array[]): Float64Array {
  const common = new Float64Array(anchors[0]!.length);
  for (let at = 0; at < common.length; at++) {
    let sum = 0;
    let squares = 0;
    for (const anchor of anchors) {
      sum += anchor[at]!;
      squares += anchor[at]! ** 2;
    }
    common[at] = Math.sqrt(Math.max(0, sum * sum - squares)) / anchors.length;
  }
  return common;
}

/** How far each label names all the seeds, from 0 to 1. A seed's own definition counts for more than a list's label. */
function labelsOfSeeds(graph: ListGraph, seeds: Node[]): Float64Array {
  const agreement = new Float64Array(graph.labels.length);
  for (const { mentions } of seeds) {
    const counts = new Map<number, number>();
    for (const mention of mentions) {
      const group = graph.mentions.group[mention]!;
      const alone = graph.groups.starts[group + 1]! - graph.groups.starts[group]! === 1;
      for (const label of graph.labelsOf(mention)) counts.set(label, (counts.get(label) ?? 0) + (alone ? 2 : 1));
    }
    const most = Math.max(2, ...counts.values());
    for (const [label, count] of counts) agreement[label]! += Math.sqrt(count / most) / seeds.length;
  }
  return agreement.map((share) => share ** 1.5);
}
