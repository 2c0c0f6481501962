import type { Language } from '../../../language/language.ts';
import type { Form } from '../../extract/forms.ts';
import type { Probe } from '../../ranked-state.ts';

/** A term, with all that its track's lists show of it. */
export interface Node {
  index: number;
  key: string;
  /** Its first form, which carries what the lexicon knows. */
  form: Form;
  probe: Probe | undefined;
  /** Places in the graph's `mentions`. */
  mentions: number[];
  /** The weight of all its mentions, and of those in its own sample. */
  seen: number;
  sampled: number;
}

/** A term's place in a group, in columns. */
export interface Mentions {
  node: Int32Array;
  group: Int32Array;
  form: Form[];
  standing: Uint8Array;
  weight: Float64Array;
  /** 1 where the list came from this term's own sample, and so speaks for the term without bias. */
  own: Uint8Array;
}

/**
 * Terms listed together, in columns. Lists with the same terms are one group, so that a stock phrase cannot outvote
 * the rest.
 */
export interface Groups {
  count: number;
  /** Group `g` has the mentions from `starts[g]` up to `starts[g + 1]`, and its cues likewise. */
  starts: Int32Array;
  cueStarts: Int32Array;
  /** Cues and labels are given by their numbers in the graph. */
  cues: Int32Array;
  labels: (readonly number[])[];
  /** Its first list's sentence, and the number of different ones. */
  sentence: string[];
  sentences: Int32Array;
  weight: Float64Array;
  /** The weight of its mentions. Those of terms not yet probed count for less, as nothing is known against them. */
  size: Float64Array;
}

export interface ListGraph {
  language: Language;
  /** The probed terms come first. */
  nodes: Node[];
  mentions: Mentions;
  groups: Groups;
  cues: Map<string, number>;
  labels: Map<string, number>;
  byKey: Map<string, Node>;
  /** The node of a word, if the word was asked for or seen. */
  find(word: string): Node | undefined;
}

/** A sentence's first word has a capital whatever it is. */
export function opensSentence(mention: number, { mentions, groups }: ListGraph): boolean {
  return groups.sentence[mentions.group[mention]!]!.startsWith(mentions.form[mention]!.text);
}

export function labelsOf(mention: number, { mentions, groups }: ListGraph): readonly number[] {
  return groups.labels[mentions.group[mention]!]!;
}
