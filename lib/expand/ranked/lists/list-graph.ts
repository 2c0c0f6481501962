import { obtain } from '../../../common/obtain.ts';
import type { Form, FormReader } from '../../../sources/lists/forms.ts';
import { ABSENT, type IdTable, idOf } from '../../../sources/lists/ids.ts';
import { KNOWN, type Records } from '../../../sources/lists/records.ts';
import type { Language } from '../../../text/language.ts';
import type { Probe } from './search.ts';

// A concept's lists hold thousands of terms, and only the likely ones are ever looked at as words.
// So the graph is columns of numbers, and a term becomes a `Node` when it is asked for.

/** The probed terms come first. */
export interface Terms {
  count: number;
  byId: IdTable;
  probes: Probe[];
  /** Term `t`'s mentions are `mentions[starts[t]]` up to `mentions[starts[t + 1]]`. */
  starts: Int32Array;
  mentions: Int32Array;
  /** The weight of all its mentions, and of those in its own sample. */
  seen: Float64Array;
  sampled: Float64Array;
}

/** A term's place in a group. */
export interface Mentions {
  term: Int32Array;
  group: Int32Array;
  /** Its word in the records. */
  word: Int32Array;
  weight: Float64Array;
  /** 1 where the list came from this term's own sample, and so speaks for the term without bias. */
  own: Uint8Array;
}

/** Terms listed together. Lists with the same terms are one group, so that a stock phrase cannot outvote the rest. */
export interface Groups {
  count: number;
  /** Group `g` has the mentions from `starts[g]` up to `starts[g + 1]`, and its cues likewise. */
  starts: Int32Array;
  cueStarts: Int32Array;
  /** Cues and labels are given by their numbers in the graph. */
  cues: Int32Array;
  labels: (readonly number[])[];
  /** Its first list, and the number of different sentences. */
  record: Int32Array;
  sentences: Int32Array;
  weight: Float64Array;
  /** The weight of its mentions. */
  size: Float64Array;
}

export interface Columns {
  records: Records;
  terms: Terms;
  mentions: Mentions;
  groups: Groups;
  cues: { count: number; byId: IdTable };
  /** Where each label was first seen. */
  labels: { record: number; word: number }[];
  labelIds: IdTable;
}

/** A term, with all that its search's lists show of it. */
export interface Node {
  index: number;
  key: string;
  /** Its first form, which carries what the lexicon knows. */
  form: Form;
  probe: Probe | undefined;
  mentions: Int32Array;
  seen: number;
  sampled: number;
}

export class ListGraph implements Columns {
  readonly language: Language;
  readonly records: Records;
  readonly terms: Terms;
  readonly mentions: Mentions;
  readonly groups: Groups;
  readonly cues: Columns['cues'];
  readonly labels: Columns['labels'];
  readonly labelIds: IdTable;
  readonly #reader: FormReader;
  readonly #nodes = new Map<number, Node>();

  constructor({ records, terms, mentions, groups, cues, labels, labelIds }: Columns, reader: FormReader) {
    this.language = reader.language;
    this.records = records;
    this.terms = terms;
    this.mentions = mentions;
    this.groups = groups;
    this.cues = cues;
    this.labels = labels;
    this.labelIds = labelIds;
    this.#reader = reader;
  }

  nodeAt(term: number): Node {
    return obtain(this.#nodes, term, () => this.#describe(term));
  }

  /** The node of a key, if it was asked for or seen. */
  byKey(key: string): Node | undefined {
    const { byId, probes, seen } = this.terms;
    const term = byId.get(idOf(key));
    return term !== ABSENT && (term < probes.length || seen[term]! > 0) ? this.nodeAt(term) : undefined;
  }

  /** The same for any spelling. */
  find(word: string): Node | undefined {
    return this.byKey(this.#reader.read(word).key);
  }

  spelling(mention: number): string {
    return this.records.spelling(this.#recordOf(mention), this.mentions.word[mention]!);
  }

  labelsOf(mention: number): readonly number[] {
    return this.groups.labels[this.mentions.group[mention]!]!;
  }

  labelKey(label: number): string {
    const { record, word } = this.labels[label]!;
    return this.#formAt(record, word).key;
  }

  #describe(index: number): Node {
    const { starts, mentions: all, probes, seen, sampled } = this.terms;
    const mentions = all.subarray(starts[index], starts[index + 1]);
    const probe = probes[index];
    const first = mentions[0]!;
    const form = probe
      ? this.#reader.read(probe.forms[0]!)
      : this.#formAt(this.#recordOf(first), this.mentions.word[first]!);
    return { index, key: probe?.key ?? form.key, form, probe, mentions, seen: seen[index]!, sampled: sampled[index]! };
  }

  #formAt(record: number, word: number): Form {
    const spelling = this.records.spelling(record, word);
    return this.records.flags(word) & KNOWN ? this.#reader.read(spelling) : this.#reader.readUnknown(spelling);
  }

  #recordOf(mention: number): number {
    return this.groups.record[this.mentions.group[mention]!]!;
  }
}
