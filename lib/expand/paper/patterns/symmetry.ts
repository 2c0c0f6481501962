import { obtain } from '../../../common/obtain.ts';
import type { Occurrence } from './patterns.ts';
import type { End, Slot } from './snippet.ts';

/** Symmetric patterns: for each shape, the prefixes, and for each of those, the postfixes. */
export type Symmetric = Map<string, Map<string, Set<string>>>;

/** One filling of an occurrence's slots, with the prefixes and postfixes that it can have. */
export interface Filling {
  slots: Slot[];
  prefixes: string[];
  postfixes: string[];
}

/** What a filling shows, and what a pattern must have shown besides to be symmetric. */
type Test = (slots: Slot[], type: Occurrence['type']) => [shown: string, mirror: string][];

/** Those in which two concept terms appear in both orders; failing that, one in two different slots (§3.3.2). */
export function symmetricPatterns(occurrences: Occurrence[]): { patterns: Symmetric; weak: boolean } {
  const strong = select(occurrences, 2, orders);
  return strong.size > 0 ? { patterns: strong, weak: false } : { patterns: select(occurrences, 1, places), weak: true };
}

export function fillingsOf({ heads, middle, tails }: Occurrence): Filling[] {
  return heads.flatMap(({ slot, affixes: prefixes }) =>
    tails.length === 0
      ? { slots: [slot, ...middle], prefixes, postfixes: [''] }
      : tails.map((tail) => ({ slots: [slot, ...middle, tail.slot], prefixes, postfixes: tail.affixes })),
  );
}

const orders: Test = (slots) => {
  const keys = [...new Set(slots.filter(({ member }) => member).map(({ key }) => key))];
  return keys.flatMap((a, index) => keys.slice(index + 1).map((b): [string, string] => [`${a}\n${b}`, `${b}\n${a}`]));
};

/** A list has two slots: list 1 has `C1` and `Ci`, and list 2 has `Ci` and `Cn`. */
const places: Test = (slots, type) =>
  slots.flatMap(({ key, member }, index): [string, string][] => {
    const inFirst = type === 'list-2' ? index < slots.length - 1 : index === 0;
    return member ? [[`${inFirst} ${key}`, `${!inFirst} ${key}`]] : [];
  });

/** What has been seen of the concept's terms in one pattern. */
interface Tally {
  shown: Set<string>;
  symmetric: boolean;
  /** List 2 has two infixes. Until a concept term has stood beyond each, any words round a pair could pass for it. */
  opened: boolean;
  closed: boolean;
}

function select(occurrences: Occurrence[], fewestMembers: number, test: Test): Symmetric {
  const byShape = new Map<string, Occurrence[]>();
  for (const occurrence of occurrences) {
    if (membersIn(occurrence) >= fewestMembers) obtain(byShape, occurrence.shape, () => []).push(occurrence);
  }
  const selected: Symmetric = new Map();
  for (const [shape, alike] of byShape) {
    if (alike.length < 2) continue;
    for (const [prefix, tallies] of tally(alike, test)) {
      for (const [postfix, { symmetric, opened, closed }] of tallies) {
        if (!symmetric || (alike[0]!.type === 'list-2' && !(opened && closed))) continue;
        const prefixes = obtain(selected, shape, () => new Map<string, Set<string>>());
        obtain(prefixes, prefix, () => new Set<string>()).add(postfix);
      }
    }
  }
  return selected;
}

/** Tallies the patterns of one shape, by prefix and postfix. */
function tally(alike: Occurrence[], test: Test): Map<string, Map<string, Tally>> {
  const tallies = new Map<string, Map<string, Tally>>();
  for (const { slots, prefixes, postfixes } of alike.flatMap(fillingsOf)) {
    const signs = test(slots, alike[0]!.type);
    if (signs.length === 0) continue;
    const opened = slots.some(({ member }, index) => member && index < slots.length - 2);
    for (const prefix of prefixes) {
      const row = obtain(tallies, prefix, () => new Map<string, Tally>());
      for (const postfix of postfixes) {
        const own = obtain(row, postfix, (): Tally => ({ shown: new Set(), symmetric: false, opened, closed: false }));
        own.symmetric ||= signs.some(([shown, mirror]) => own.shown.add(shown).has(mirror));
        own.opened ||= opened;
        own.closed ||= slots.at(-1)!.member;
      }
    }
  }
  return tallies;
}

function membersIn({ heads, middle, tails }: Occurrence): number {
  const atEnd = (ends: End[]): number => Number(ends[0]?.slot.member ?? false);
  return atEnd(heads) + middle.filter(({ member }) => member).length + atEnd(tails);
}
