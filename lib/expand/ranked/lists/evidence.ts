import type { Example, Pattern } from '../../../concept/result.ts';
import { asWritten } from '../../../sources/lists/whole-words.ts';
import type { ListGraph, Node } from './list-graph.ts';

const MOST_PATTERNS = 12;

/** The sentence that best shows a term among members. `confidence` is by node. */
export function exampleOf(node: Node, graph: ListGraph, confidence: Float64Array): Example | undefined {
  const { mentions, groups, records, language } = graph;
  let best: Example | undefined;
  let most = 0;
  for (const mention of node.mentions) {
    const group = mentions.group[mention]!;
    const start = groups.starts[group]!;
    const end = groups.starts[group + 1]!;
    let members = 0;
    for (let other = start; other < end; other++) if (other !== mention) members += confidence[mentions.term[other]!]!;
    const ifWhole = (0.01 + (Math.min(members, 4) * members) / (end - start)) * mentions.weight[mention]!;
    if (ifWhole <= most) continue;
    const text = records.sentence(groups.record[group]!);
    const merit = ifWhole * (text.startsWith('…') || text.endsWith('…') ? 0.7 : 1);
    const match = merit > most && asWritten(graph.spelling(mention), text);
    if (match)
      [best, most] = [{ text, language: language.code, match, ...records.place(groups.record[group]!) }, merit];
  }
  return best;
}

/** The wanted terms that a term is listed with, most often first. `wanted` is by node. */
export function listedWith<Wanted>(
  node: Node,
  { mentions, groups }: ListGraph,
  wanted: (Wanted | undefined)[],
): Wanted[] {
  const meetings = new Map<Wanted, number>();
  for (const mention of node.mentions) {
    const group = mentions.group[mention]!;
    for (let other = groups.starts[group]!; other < groups.starts[group + 1]!; other++) {
      const term = other === mention ? undefined : wanted[mentions.term[other]!];
      if (term) meetings.set(term, (meetings.get(term) ?? 0) + groups.sentences[group]!);
    }
  }
  return [...meetings.keys()].sort((a, b) => meetings.get(b)! - meetings.get(a)!);
}

/** The shapes of the lists that hold nothing but members, such as "such as C1, Ci and Cn". `members` is by node. */
export function patternsOf(graph: ListGraph, members: unknown[]): Pattern[] {
  const { mentions, groups, records } = graph;
  const counts = new Map<string, number>();
  for (let group = 0; group < groups.count; group++) {
    const start = groups.starts[group]!;
    const end = groups.starts[group + 1]!;
    let held = start;
    while (held < end && members[mentions.term[held]!]) held++;
    if (end - start < 2 || held < end) continue;
    const sentence = records.sentence(groups.record[group]!);
    const texts = Array.from({ length: end - start }, (_, nth) => graph.spelling(start + nth));
    const starts: number[] = [];
    for (const [at, text] of texts.entries()) {
      starts.push(sentence.indexOf(text, at === 0 ? 0 : starts[at - 1]! + texts[at - 1]!.length));
    }
    const infix = (at: number): string => sentence.slice(starts[at - 1]! + texts[at - 1]!.length, starts[at]);
    const [first, last] = [infix(1), infix(texts.length - 1)];
    if (starts.includes(-1) || first.length > 12 || last.length > 12) continue;
    const prefix = /(?:\p{Ll}+ )$/u.exec(sentence.slice(Math.max(0, starts[0]! - 20), starts[0]))?.[0] ?? '';
    const pattern = texts.length === 2 ? `${prefix}C1${last}C2` : `${prefix}C1${first}Ci${last}Cn`;
    counts.set(pattern, (counts.get(pattern) ?? 0) + groups.sentences[group]!);
  }
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_PATTERNS)
    .map(([pattern, matches]) => ({ pattern, matches }));
}
