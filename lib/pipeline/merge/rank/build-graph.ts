import { obtain } from '../../../obtain.ts';
import type { FormReader } from '../../extract/forms.ts';
import { CUT } from '../../extract/items.ts';
import { type ListTable, NO_HEAD } from '../../extract/list-table.ts';
import type { Track } from '../../ranked-state.ts';
import type { Groups, ListGraph, Mentions } from './list-graph.ts';
import { NodeIndex } from './node-index.ts';

const STANDING_WEIGHT = [0.6, 0.85, 1];
const UNPROBED_WEIGHT = 0.6;
const UNMARKED_WEIGHT = 0.7;
const PAIR_WEIGHT = 0.8;

const UNKNOWN = -1;
const NO_LABELS: readonly number[] = [];

export function buildGraph(track: Track, reader: FormReader): ListGraph {
  const builder = new GraphBuilder(track, reader);
  for (const table of track.lists) builder.add(table);
  weighGroups(builder.graph);
  return builder.graph;
}

class GraphBuilder {
  readonly graph: ListGraph;
  readonly #index: NodeIndex;
  /** The groups in a hash table over their sets of terms. */
  readonly #slots: Int32Array;

  constructor(track: Track, reader: FormReader) {
    const total = (size: (table: ListTable) => number): number =>
      track.lists.reduce((sum, table) => sum + size(table), 0);
    const lists = total(({ sentences }) => sentences.length);
    this.#index = new NodeIndex(track, reader);
    this.#slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * lists + 1))).fill(UNKNOWN);
    const { nodes, byKey } = this.#index;
    this.graph = {
      language: reader.language,
      nodes,
      byKey,
      mentions: emptyMentions(total(({ items }) => items.values.length)),
      groups: emptyGroups(
        lists,
        total(({ cues }) => cues.values.length),
      ),
      cues: new Map(),
      labels: new Map(),
      find: (word) => byKey.get(reader.read(word).key),
    };
  }

  add(table: ListTable): void {
    const { groups, mentions, byKey } = this.graph;
    const { forms, sentences, probes, labels } = table;
    const [nodeAt, cueAt] = [new Int32Array(forms.length).fill(UNKNOWN), new Int32Array(forms.length).fill(UNKNOWN)];
    let sampledFor = UNKNOWN;
    for (let list = 0; list < sentences.length; list++) {
      const [start, probe] = [groups.starts[groups.count]!, probes[list]!];
      if (probe !== probes[list - 1]) sampledFor = probe === null ? UNKNOWN : byKey.get(probe)!.index;
      const end = this.#writeMentions(table, list, nodeAt, start);
      if (end - start < 2 && labels.starts[list] === labels.starts[list + 1]) continue;

      const group = this.#groupOf(start, end);
      if (group === groups.count) this.#open(table, list, cueAt, end);
      else if (groups.sentence[group] !== sentences[list]) groups.sentences[group]!++;
      for (let at = labels.starts[list]!; at < labels.starts[list + 1]!; at++) {
        const label = numberIn(this.graph.labels, forms[labels.values[at]!]!.key);
        if (!groups.labels[group]!.includes(label)) groups.labels[group] = [...groups.labels[group]!, label];
      }
      const own = placeOf(sampledFor, mentions.node, groups.starts[group]!, groups.starts[group + 1]!);
      if (own !== UNKNOWN) mentions.own[own] = 1;
    }
  }

  /** Writes a list's terms after the last group's, and gives where they end. They stay only if they open a group. */
  #writeMentions(
    { forms, items, heads, standings }: ListTable,
    list: number,
    nodeAt: Int32Array,
    start: number,
  ): number {
    const { mentions } = this.graph;
    let end = start;
    for (let item = items.starts[list]!; item < items.starts[list + 1]!; item++) {
      const doubtful = heads[item] !== NO_HEAD && !this.#index.isTerm(forms[items.values[item]!]!);
      const form = doubtful ? heads[item]! : items.values[item]!;
      if (nodeAt[form] === UNKNOWN) nodeAt[form] = this.#index.nodeOf(forms[form]!).index;
      if (placeOf(nodeAt[form]!, mentions.node, start, end) !== UNKNOWN) continue;
      mentions.node[end] = nodeAt[form]!;
      mentions.form[end] = forms[form]!;
      mentions.standing[end++] = doubtful ? CUT : standings[item]!;
    }
    return end;
  }

  /** The group that has just these terms, or else the number of the next. */
  #groupOf(start: number, end: number): number {
    const { starts, count } = this.graph.groups;
    const { node } = this.graph.mentions;
    const slots = this.#slots;
    let hash = 0;
    for (let at = start; at < end; at++) hash = (hash + Math.imul(node[at]! + 7, node[at]! * 40503 + 1)) | 0;
    for (let slot = Math.imul(hash, 0x9e3779b1) >>> 8; ; slot++) {
      slot &= slots.length - 1;
      if (slots[slot] === UNKNOWN) slots[slot] = count;
      const group = slots[slot]!;
      if (group === count) return group;
      let same = starts[group + 1]! - starts[group]! === end - start;
      for (let at = start; same && at < end; at++)
        same = placeOf(node[at]!, node, starts[group]!, starts[group + 1]!) !== UNKNOWN;
      if (same) return group;
    }
  }

  #open({ forms, sentences, marked, cues }: ListTable, list: number, cueAt: Int32Array, end: number): void {
    const { groups } = this.graph;
    const group = groups.count++;
    let cueEnd = groups.cueStarts[group]!;
    for (let at = cues.starts[list]!; at < cues.starts[list + 1]!; at++) {
      const form = cues.values[at]!;
      if (cueAt[form] === UNKNOWN) cueAt[form] = numberIn(this.graph.cues, forms[form]!.key);
      groups.cues[cueEnd++] = cueAt[form]!;
    }
    groups.starts[group + 1] = end;
    groups.cueStarts[group + 1] = cueEnd;
    groups.labels.push(NO_LABELS);
    groups.sentence.push(sentences[list]!);
    groups.sentences[group] = 1;
    groups.weight[group] = marked[list] ? 1 : UNMARKED_WEIGHT;
  }
}

/** Gives each group and mention its weight, and each term its mentions. */
function weighGroups({ nodes, mentions, groups }: ListGraph): void {
  for (let group = 0; group < groups.count; group++) {
    const [start, end] = [groups.starts[group]!, groups.starts[group + 1]!];
    const groupWeight =
      Math.sqrt(Math.sqrt(groups.sentences[group]!)) * groups.weight[group]! * (end - start > 2 ? 1 : PAIR_WEIGHT);
    groups.weight[group] = groupWeight;
    for (let mention = start; mention < end; mention++) {
      const node = nodes[mentions.node[mention]!]!;
      const weight = STANDING_WEIGHT[mentions.standing[mention]!]!;
      mentions.group[mention] = group;
      mentions.weight[mention] = weight;
      node.mentions.push(mention);
      node.seen += groupWeight * weight;
      if (mentions.own[mention]) node.sampled += groupWeight * weight;
      groups.size[group]! += node.probe ? weight : weight * UNPROBED_WEIGHT;
    }
  }
}

function placeOf(node: number, nodes: Int32Array, start: number, end: number): number {
  for (let at = start; at < end; at++) if (nodes[at] === node) return at;
  return UNKNOWN;
}

function numberIn(numbers: Map<string, number>, key: string): number {
  return obtain(numbers, key, () => numbers.size);
}

function emptyMentions(most: number): Mentions {
  return {
    node: new Int32Array(most),
    group: new Int32Array(most),
    form: [],
    standing: new Uint8Array(most),
    weight: new Float64Array(most),
    own: new Uint8Array(most),
  };
}

function emptyGroups(most: number, cues: number): Groups {
  return {
    count: 0,
    starts: new Int32Array(most + 1),
    cueStarts: new Int32Array(most + 1),
    cues: new Int32Array(cues),
    labels: [],
    sentence: [],
    sentences: new Int32Array(most),
    weight: new Float64Array(most),
    size: new Float64Array(most),
  };
}
