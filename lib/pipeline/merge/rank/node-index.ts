import { obtain } from '../../../obtain.ts';
import type { Form, FormReader } from '../../extract/forms.ts';
import { ALONE } from '../../extract/items.ts';
import { type ListTable, NO_HEAD } from '../../extract/list-table.ts';
import type { Track } from '../../ranked-state.ts';
import type { Node } from './list-graph.ts';

/** Says which term each form in a track's lists belongs to. */
export class NodeIndex {
  readonly nodes: Node[] = [];
  readonly byKey = new Map<string, Node>();
  /** Forms that the lexicon gives to another word, by their spelling. */
  readonly #claimed = new Map<string, Node>();
  readonly #phrases: Set<string>;

  constructor({ probes, lists }: Track, reader: FormReader) {
    this.#phrases = establishedPhrases(lists);
    for (const probe of probes) if (!probe.label) this.#create(reader.read(probe.forms[0]!), probe.key).probe = probe;
    for (const node of this.nodes) {
      for (const form of node.probe!.forms.map(reader.read)) {
        // The forms of a word that the lexicon lacks meet here.
        if (!form.term) obtain(this.byKey, form.key, () => node);
        // Of two words with one form the longer leaves less to the ending: "Buchen" is of "Buche", not "Buch".
        else if (form.text.length > node.key.length && node.key.length > form.key.length)
          this.#claimed.set(form.text, node);
      }
    }
  }

  nodeOf(form: Form): Node {
    return this.#claimed.get(form.text) ?? this.byKey.get(form.key) ?? this.#create(form, form.key);
  }

  /** Whether a phrase that no dictionary has counts as a term. */
  isTerm({ key }: Form): boolean {
    return this.#phrases.has(key) || this.byKey.get(key)?.probe !== undefined;
  }

  #create(form: Form, key: string): Node {
    const node: Node = { index: this.nodes.length, key, form, probe: undefined, mentions: [], seen: 0, sampled: 0 };
    this.nodes.push(node);
    this.byKey.set(key, node);
    return node;
  }
}

/** The phrases that have stood alone in two sentences. */
function establishedPhrases(tables: ListTable[]): Set<string> {
  const firstSeen = new Map<string, string>();
  const established = new Set<string>();
  for (const { forms, sentences, items, heads, standings } of tables) {
    for (let list = 0, item = 0; item < heads.length; item++) {
      if (heads[item] === NO_HEAD || standings[item] !== ALONE) continue;
      while (items.starts[list + 1]! <= item) list++;
      const { key } = forms[items.values[item]!]!;
      if (obtain(firstSeen, key, () => sentences[list]!) !== sentences[list]) established.add(key);
    }
  }
  return established;
}
