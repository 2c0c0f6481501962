import type { End, Slot, Snippet, Span } from './snippet.ts';

/**
 * A place where patterns of one shape fit a snippet. Each pairing of a prefix with a postfix makes its own
 * pattern: "for apple and guava," has `C1 and C2`, `for C1 and C2`, `C1 and C2,` and `for C1 and C2,`.
 */
export interface Occurrence {
  snippet: Snippet;
  type: 'two-slot' | 'list-1' | 'list-2';
  /** The pattern without its prefix and postfix. */
  shape: string;
  heads: End[];
  middle: Slot[];
  /** List 1 has none: it ends with its infix. */
  tails: End[];
}

/** The infixes worth looking for. */
export interface Infixes {
  joints: Set<string>;
  /** Those that may come before a list's last item. */
  finals: Set<string>;
  /** All of them, and their beginnings. */
  beginnings: Set<string>;
}

/** Every item has an edge to every later one, so a longer list is read in pieces to keep the work linear. */
const LIST_ITEMS = 30;

/** A symmetric pattern has its infix beside concept terms at least twice, which rules out nearly all others. */
export function infixesBesideMembers(snippets: Snippet[]): Infixes {
  const seen = new Set<string>();
  const joints = new Set<string>();
  const finals = new Set<string>();
  for (const snippet of snippets) {
    for (const [at, { member }] of snippet.units.entries()) {
      if (!member) continue;
      const before = snippet.infixes(at, -1).filter(({ from }) => snippet.slots(from, -1).length > 0);
      for (const { key } of before) finals.add(key);
      for (const { key } of [...before, ...snippet.infixes(at + 1, 1)]) (seen.has(key) ? joints : seen).add(key);
    }
  }
  const beginnings = new Set<string>();
  for (const key of joints) {
    beginnings.add(key);
    for (let end = key.indexOf(' '); end > 0; end = key.indexOf(' ', end + 1)) beginnings.add(key.slice(0, end));
  }
  return { joints, finals, beginnings };
}

/** Finds the two-slot pattern and both list patterns (§3.3.1). */
export function occurrencesIn(snippet: Snippet, infixes: Infixes): Occurrence[] {
  const found: Occurrence[] = [];
  const listed = new Set<number>();
  const id = ({ from, to }: Span): number => from * (snippet.units.length + 1) + to;
  for (let place = 1; place < snippet.units.length; place++) {
    if (snippet.slots(place, -1).length === 0) continue;
    for (const infix of snippet.infixes(place, 1, infixes.beginnings)) {
      if (!infixes.joints.has(infix.key)) continue;
      const heads = snippet.ends(place, -1);
      const tails = snippet.ends(infix.to, 1);
      const shape = `C1 ${infix.key} C2`;
      if (tails.length > 0) found.push({ snippet, type: 'two-slot', shape, heads, middle: [], tails });
      if (listed.has(id(infix))) continue;

      const { middle, joints } = followList(snippet, infix);
      for (const joint of joints) listed.add(id(joint));
      if (middle.length > 0) {
        found.push({ snippet, type: 'list-1', shape: `C1 ${infix.key} (Ci ${infix.key})+`, heads, middle, tails: [] });
      }
      found.push(...closedLists(snippet, middle, joints, infixes.finals));
    }
  }
  return found;
}

/** The items that each stand between two repeats of an infix, and those repeats. */
function followList(snippet: Snippet, first: Span): { middle: Slot[]; joints: Span[] } {
  const middle: Slot[] = [];
  const joints = [first];
  while (middle.length < LIST_ITEMS - 2) {
    const item = snippet.slots(joints.at(-1)!.to, 1).find(({ to }) => snippet.find(first.key, to, 1));
    if (!item) break;
    middle.push(item);
    joints.push(snippet.find(first.key, item.to, 1)!);
  }
  return { middle, joints };
}

/**
 * List 2, as in the paper's "one apple, one pineapple, one guava and orange.": the infix's words also lead the first
 * item, and the last item may have an infix of its own.
 */
function closedLists(snippet: Snippet, middle: Slot[], joints: Span[], finals: Set<string>): Occurrence[] {
  const { key, from } = joints[0]!;
  const opener = snippet.units[from]!;
  const lead = opener.size === 0 ? key.slice(opener.key.length + 1) : key;
  const first = lead
    ? snippet.slots(from, -1).find((slot) => snippet.find(lead, slot.from, -1))
    : snippet.openSlot(from, -1);
  if (!first) return [];

  const heads = [{ slot: first, affixes: [lead] }];
  const longer = snippet.slots(joints.at(-1)!.to, 1).map((item) => [...middle, item]);
  return [...(middle.length > 0 ? [middle] : []), ...longer].flatMap(
    (items) =>
      snippet.infixes(items.at(-1)!.to, 1).flatMap((final): Occurrence | [] => {
        const tails = finals.has(final.key) || final.key === key ? snippet.ends(final.to, 1) : [];
        if (tails.length === 0) return [];
        const shape = final.key === key ? `(Ci ${key})+ Cn` : `(Ci ${key})+ Ci ${final.key} Cn`;
        return { snippet, type: 'list-2', shape, heads, middle: items, tails };
      }) as Occurrence[],
  );
}
