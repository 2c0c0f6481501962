import { ABSENT, idOf } from '../../../sources/lists/ids.ts';
import { ALONE, CUT } from '../../../sources/lists/items.ts';
import { CAPITAL, INFLECTED } from '../../../sources/lists/records.ts';
import type { ListGraph, Node } from './list-graph.ts';

/** How a term is written in lists, as shares of its mentions. Members of one concept tend to be written alike. */
export interface Usage {
  /** Undefined for a term seen only where a sentence begins. */
  capital: number | undefined;
  inflected: number;
  alone: number;
  cut: number;
}

export interface Traits extends Usage {
  capital: number;
  /** What members may share: "-itis", "-ology", 色, or the first word where the noun comes first. */
  ending: string;
  /** The term that this one is a kind of by its spelling, or `ABSENT`: "chair" for "rocking chair", "Hose" for "Badehose". */
  head: number;
}

/** Enough mentions to judge by. */
const SAMPLE = 40;

export function usageOf(term: number, { terms, mentions, records }: ListGraph): Usage {
  const first = terms.starts[term]!;
  const seen = Math.min(SAMPLE, terms.starts[term + 1]! - first);
  let capital = 0;
  let cased = 0;
  let inflected = 0;
  let alone = 0;
  let cut = 0;
  for (let at = first; at < first + seen; at++) {
    const word = mentions.word[terms.mentions[at]!]!;
    const flags = records.flags(word);
    // A sentence's first word has a capital whatever it is.
    if (!(flags & CAPITAL) || !records.opensSentence(word)) {
      cased++;
      if (flags & CAPITAL) capital++;
    }
    if (flags & INFLECTED) inflected++;
    if (records.standing(word) === ALONE) alone++;
    if (records.standing(word) === CUT) cut++;
  }
  return {
    capital: cased > 0 ? capital / cased : undefined,
    inflected: (inflected + 0.5) / (seen + 1),
    alone: (alone + 0.4) / (seen + 1),
    cut: (cut + 0.3) / (seen + 1),
  };
}

export function traitsOf({ index, key, form }: Node, graph: ListGraph, usage = usageOf(index, graph)): Traits {
  const { capital, inflected, alone, cut } = usage;
  const { unspaced, headFirst } = graph.language;
  const noun = headFirst && key.includes(' ') ? key.slice(0, key.indexOf(' ')) : key;
  return {
    capital: capital ?? Number(/^\p{Lu}/u.test(form.term ?? form.text)),
    inflected,
    alone,
    cut,
    ending: noun.slice(unspaced ? -1 : -4),
    head: noun === key ? finalHead(key, graph) : graph.terms.byId.get(idOf(noun)),
  };
}

function finalHead(key: string, { terms, language }: ListGraph): number {
  const space = key.lastIndexOf(' ');
  if (space > 0) return terms.byId.get(idOf(key, space + 1));
  const shortest = language.unspaced ? 1 : language.capitalNouns ? 3 : 4;
  for (let at = language.unspaced ? 1 : 3; at <= key.length - shortest; at++) {
    const head = terms.byId.get(idOf(key, at));
    if (head !== ABSENT && head < terms.probes.length) return head;
  }
  return ABSENT;
}
