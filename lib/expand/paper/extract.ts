import { obtain } from '../../common/obtain.ts';
import type { Pattern } from '../../concept/result.ts';
import type { Lexicon } from '../../lexicon/types.ts';
import { languageOf } from '../../text/language.ts';
import type { Window } from './partition.ts';
import { PatternGraph, type Role } from './patterns/pattern-graph.ts';
import { infixesBesideMembers, type Occurrence, occurrencesIn } from './patterns/patterns.ts';
import { type Slot, Snippet } from './patterns/snippet.ts';
import { fillingsOf, type Symmetric, symmetricPatterns } from './patterns/symmetry.ts';
import { unitReader } from './patterns/units.ts';

/** A term that one window supports. */
export interface Found {
  key: string;
  role: Role;
  /** Its distinct neighbours inside the core, and outside it. */
  inside: number;
  outside: number;
  /** The window's other terms that it is joined to, each with its number of edges. */
  neighbours: [string, number][];
  spellings: [string, number][];
  /** `seeds` counts the seeds that it is joined to there. */
  example?: { text: string; match: string; seeds: number };
}

export interface Extraction {
  terms: Found[];
  patterns: Pattern[];
  /** No pattern was strongly symmetric. */
  weak: boolean;
}

/** Finds one window's symmetric patterns, and the core and rest of their graph (§3.3). */
export function extract(window: Window, lexicon: Lexicon): Extraction {
  const { units, keyOf, space } = unitReader(languageOf(window.language), window.members);
  const phrases = new Map<string, boolean>();
  const rules = {
    lim: window.lim,
    space,
    // An index counts the elided "l'" as "l".
    frequent: new Set(window.frequent.flatMap((word) => [word, `${word}'`]).map(keyOf)),
    isPhrase: (key: string) => obtain(phrases, key, () => lexicon.vocabulary(window.language).find(key).length > 0),
  };
  const snippets = window.snippets.map((text) => new Snippet(text, units(text), rules));
  const infixes = infixesBesideMembers(snippets);
  const occurrences = snippets.map((snippet) => occurrencesIn(snippet, infixes));
  const { patterns, weak } = symmetricPatterns(occurrences.flat());

  const seeds = new Set(window.members.map(keyOf));
  const graph = new PatternGraph();
  const matches = new Map<string, number>();
  const sightings = new Map<string, Sighting[]>();
  for (const [index, snippet] of snippets.entries()) {
    const lists = occurrences[index]!.flatMap((occurrence) => symmetricFillings(occurrence, patterns, matches));
    for (const [key, { slot, after, joined }] of linksOf(lists)) {
      for (const other of after) graph.addEdge(key, other);
      const beside = [...joined].filter((other) => other !== key && seeds.has(other)).length;
      obtain(sightings, key, () => []).push({ text: snippet.text, match: snippet.spelling(slot), seeds: beside });
    }
  }

  const roles = graph.roles(seeds, new Set(window.barred.map(keyOf)));
  return {
    terms: [...roles.keys()].map((key) => describeTerm(key, roles, graph, sightings.get(key) ?? [])),
    patterns: [...matches].map(([pattern, count]) => ({ pattern: describePattern(pattern), matches: count })),
    weak,
  };
}

type Sighting = NonNullable<Found['example']>;

/** The ways that an occurrence fills the slots of a symmetric pattern. Each is counted in `matches`. */
function symmetricFillings(occurrence: Occurrence, patterns: Symmetric, matches: Map<string, number>): Slot[][] {
  const affixes = patterns.get(occurrence.shape);
  if (!affixes) return [];
  const lists = new Set<Slot[]>();
  for (const { slots, prefixes, postfixes } of fillingsOf(occurrence)) {
    for (const prefix of prefixes) {
      for (const postfix of postfixes.filter((other) => affixes.get(prefix)?.has(other))) {
        const pattern = `${prefix} ${occurrence.shape} ${postfix}`;
        matches.set(pattern, (matches.get(pattern) ?? 0) + 1);
        lists.add(slots);
      }
    }
  }
  return [...lists];
}

/** A pattern as people would write it, with no space before a comma. */
function describePattern(pattern: string): string {
  return pattern.trim().replace(/ (?=[,.;:!?)、，。；])/g, '');
}

/** A term's edges in one snippet. */
interface Links {
  slot: Slot;
  after: Set<string>;
  joined: Set<string>;
}

/** Every item has an edge to every later item. Many patterns match one list, and each edge counts once. */
function linksOf(lists: Slot[][]): Map<string, Links> {
  const links = new Map<string, Links>();
  const distinct = new Map(lists.map((slots) => [slots.map(({ key }) => key).join('\n'), slots]));
  for (const slots of distinct.values()) {
    for (const [index, slot] of slots.entries()) {
      const own = obtain(links, slot.key, (): Links => ({ slot, after: new Set(), joined: new Set() }));
      for (const [place, { key }] of slots.entries()) {
        own.joined.add(key);
        if (place > index) own.after.add(key);
      }
    }
  }
  return links;
}

function describeTerm(key: string, roles: Map<string, Role>, graph: PatternGraph, sightings: Sighting[]): Found {
  const neighbours = [...graph.neighbours(key)];
  const kept = neighbours.filter(([other]) => roles.has(other));
  const inside = kept.filter(([other]) => roles.get(other) !== 'rest').length;
  const spellings = new Map<string, number>();
  for (const { match } of sightings) spellings.set(match, (spellings.get(match) ?? 0) + 1);
  const example = sightings.toSorted((a, b) => b.seeds - a.seeds)[0];
  return {
    key,
    role: roles.get(key)!,
    inside,
    outside: neighbours.length - inside,
    neighbours: kept,
    spellings: [...spellings],
    ...(example && { example }),
  };
}
