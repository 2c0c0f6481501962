import { ALONE, CUT } from '../../extract/items.ts';
import { type ListGraph, type Node, opensSentence } from './list-graph.ts';

/** How a term is written in lists, as shares of its mentions. Members of one concept tend to be written alike. */
export interface Traits {
  capital: number;
  inflected: number;
  alone: number;
  cut: number;
  /** What members may share: "-itis", "-ology", 色, or the first word where the noun comes first. */
  ending: string;
  /** The probed term that this one is a kind of by its spelling: "chair" for "rocking chair", "Hose" for "Badehose". */
  head: Node | undefined;
}

/** Enough mentions to judge by. */
const SAMPLE = 40;

export function traitsOf(node: Node, graph: ListGraph): Traits {
  const { mentions, key } = node;
  const seen = Math.min(SAMPLE, mentions.length);
  let [capital, cased, inflected, alone, cut] = [0, 0, 0, 0, 0];
  for (let at = 0; at < seen; at++) {
    const mention = mentions[at]!;
    const form = graph.mentions.form[mention]!;
    const standing = graph.mentions.standing[mention];
    if (!form.capital || !opensSentence(mention, graph)) {
      cased++;
      if (form.capital) capital++;
    }
    if (form.text.length !== key.length) inflected++;
    if (standing === ALONE) alone++;
    if (standing === CUT) cut++;
  }
  const { unspaced, headFirst } = graph.language;
  const noun = headFirst && key.includes(' ') ? key.slice(0, key.indexOf(' ')) : key;
  return {
    capital: cased > 0 ? capital / cased : Number(/^\p{Lu}/u.test(node.form.term ?? node.form.text)),
    inflected: (inflected + 0.5) / (seen + 1),
    alone: (alone + 0.4) / (seen + 1),
    cut: (cut + 0.3) / (seen + 1),
    ending: noun.slice(unspaced ? -1 : -4),
    head: noun === key ? finalHead(key, graph) : graph.byKey.get(noun),
  };
}

function finalHead(key: string, { byKey, language }: ListGraph): Node | undefined {
  const space = key.lastIndexOf(' ');
  if (space > 0) return byKey.get(key.slice(space + 1));
  const shortest = language.unspaced ? 1 : language.capitalNouns ? 3 : 4;
  for (let at = language.unspaced ? 1 : 3; at <= key.length - shortest; at++) {
    const head = byKey.get(key.slice(at));
    if (head?.probe) return head;
  }
  return undefined;
}
