import type { ListGraph, Node } from './list-graph.ts';
import { addTo, cueProfile, dot, neighbourProfile, type Profile, ProfileBuilder } from './profiles.ts';
import { mean } from './statistics.ts';
import { type Usage, usageOf } from './usage.ts';

// Likeness to the seeds stays the same however belief moves. It is this that ties later rounds to them.

const { abs, log, log1p, max } = Math;

/** Likeness to this many seeds is enough to anchor a concept. */
const ANCHORS = 12;

/** What the lists show of the seeds, and of the terms that were ruled out. */
export interface Anchors {
  seeds: Node[];
  /** Each one's profile, by term. */
  neighbours: Float64Array[];
  barred: Float64Array[];
  cues: Float64Array;
  /** How far each label names all the seeds. */
  labels: Float64Array;
  /** Their share of capitals. */
  capital: number;
}

export interface Probed {
  node: Node;
  neighbours: Profile;
  usage: Usage;
  /** The numbers of the labels that the text gives it. */
  labels: number[];
  signals: Record<string, number>;
}

export function anchorsOf(graph: ListGraph, all: Node[], barred: Node[]): Anchors {
  const builder = new ProfileBuilder(max(graph.terms.count, graph.cues.count));
  const spread = (node: Node): Float64Array => {
    const vector = new Float64Array(graph.terms.count);
    addTo(vector, neighbourProfile(node, graph, builder), 1);
    return vector;
  };
  const seeds = all.slice(0, ANCHORS);
  const cues = new Float64Array(graph.cues.count);
  for (const seed of seeds) addTo(cues, cueProfile(seed, graph, builder), 1 / seeds.length);
  return {
    seeds,
    neighbours: seeds.map(spread),
    barred: barred.slice(0, ANCHORS).map(spread),
    cues,
    labels: labelsOfSeeds(graph, all),
    capital: mean(seeds.map(({ index, form }) => usageOf(index, graph).capital ?? Number(form.capital))),
  };
}

/** The probed terms that the text lists, each with what its own lists have in common with the seeds'. */
export function describeProbed(graph: ListGraph, anchors: Anchors): Probed[] {
  const { mentions, groups, terms } = graph;
  const builder = new ProfileBuilder(max(terms.count, graph.cues.count));
  return terms.probes
    .map((_, term) => graph.nodeAt(term))
    .filter((node) => node.probe?.answered && node.mentions.length > 0)
    .map((node): Probed => {
      const { snippets, count } = node.probe!.answered!;
      const neighbours = neighbourProfile(node, graph, builder);
      const usage = usageOf(node.index, graph);
      const cosines = anchors.neighbours.map((seed) => dot(neighbours, seed));
      const likeAnySeed = log(mean(cosines) + 0.005);
      const labels = new Set<number>();
      let length = 0;
      for (const mention of node.mentions) {
        for (const label of graph.labelsOf(mention)) labels.add(label);
        length += groups.size[mentions.group[mention]!]! / node.mentions.length;
      }
      const signals = Object.assign(wordSignals(node, graph, anchors), {
        // A geometric mean needs every seed.
        likeAllSeeds: mean(cosines.map((cosine) => log(cosine + 0.01))),
        likeAnySeed,
        likeOneSeed: log(max(...cosines) + 0.01),
        likeBarred: max(0, ...anchors.barred.map((other) => log(dot(neighbours, other) + 0.005) - likeAnySeed)),
        sameCues: log(dot(cueProfile(node, graph, builder), anchors.cues) + 0.01),
        seedLabel: max(0, ...[...labels].map((label) => anchors.labels[label]!)),
        seedCase: abs((usage.capital ?? Number(node.form.capital)) - anchors.capital),
        frequency: log1p(count ?? snippets),
        itemRate: log(max(0.15, (node.sampled + 1) / (snippets + 2))),
        listLength: log(length),
      });
      return { node, neighbours, usage, labels: [...labels], signals };
    });
}

/** What a term is as a word, against the seeds. */
export function wordSignals({ form, key, mentions }: Node, graph: ListGraph, { seeds }: Anchors) {
  const sentences = (): number =>
    mentions.reduce((sum, at) => sum + graph.groups.sentences[graph.mentions.group[at]!]!, 0);
  const ofSeeds = (value: (seed: Node) => number | boolean): number => mean(seeds.map((seed) => Number(value(seed))));
  const ending = key.slice(-2);
  return {
    otherPart: form.term ? ofSeeds((seed) => partOf(seed.form) !== partOf(form)) : 0,
    seedEnding: ofSeeds((seed) => seed.key.endsWith(ending)),
    otherLength: abs(ofSeeds((seed) => log(key.length / seed.key.length))),
    seedFamiliarity: abs(form.familiar - ofSeeds((seed) => seed.form.familiar)),
    familiar: form.familiar,
    phrase: Number(key.includes(' ')),
    // Terms that no dictionary has are the point of mining, but so is debris. Being seen again tells them apart.
    unconfirmed: form.term ? 0 : 1 / Math.sqrt(sentences()),
  };
}

function partOf({ adjective, noun, term }: Node['form']): string {
  return adjective ? 'adjective' : noun || !term ? 'noun' : 'other';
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
