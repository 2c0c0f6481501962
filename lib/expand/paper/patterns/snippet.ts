import { obtain } from '../../../common/obtain.ts';
import { isWord, type Unit } from './units.ts';

/** What may fill the parts of a pattern, in one language (§3.3.1). */
export interface Rules {
  lim: number;
  space: string;
  frequent: Set<string>;
  /** Whether a dictionary has the words as one term. */
  isPhrase(key: string): boolean;
}

/** The units from `from` up to `to`. */
export interface Span {
  key: string;
  from: number;
  to: number;
}

export interface Slot extends Span {
  member: boolean;
}

/** A pattern's first slot with the prefixes that it can have, or its last with its postfixes. One may be empty. */
export interface End {
  slot: Slot;
  affixes: string[];
}

/** Before a place, or after it. */
type Side = -1 | 1;

/** A snippet's units, read as the slots, infixes and affixes that touch each place between two of them. */
export class Snippet {
  readonly text: string;
  readonly units: Unit[];
  readonly #rules: Rules;
  readonly #slots = new Map<number, Slot[]>();
  readonly #ends = new Map<number, End[]>();

  constructor(text: string, units: Unit[], rules: Rules) {
    this.text = text;
    this.units = units;
    this.#rules = rules;
  }

  /** Punctuation and up to `4 × Lim` words, shortest first. `wanted` stops the search at a dead end. */
  infixes(place: number, side: Side, wanted?: Set<string>): Span[] {
    return this.#spans(place, side, 4 * this.#rules.lim, wanted);
  }

  /** Up to `Lim` words, shortest first. One word always fits, and a frequent word is never a term's first or last. */
  slots(place: number, side: Side): Slot[] {
    return obtain(this.#slots, edge(place, side), () => {
      const { lim, space, frequent } = this.#rules;
      const slots: Slot[] = [];
      let key = '';
      for (let length = 1, size = 0; ; length++) {
        const unit = this.#unit(place, side, length);
        size += unit?.size ?? 0;
        if (!unit || !isWord(unit) || (length > 1 && size > lim)) return slots;
        key = extend(key, unit.key, side, space);
        if (unit.member || !frequent.has(unit.key)) {
          slots.push({ key, ...bounds(place, side, length), member: length === 1 && unit.member });
        } else if (length === 1) return slots;
      }
    });
  }

  /** With no affix to bound it, a slot holds one word, or the longest phrase that a dictionary has. */
  openSlot(place: number, side: Side): Slot | undefined {
    return this.slots(place, side).findLast((slot, index) => index === 0 || this.#rules.isPhrase(slot.key));
  }

  /** Every way for a pattern to end on one side of a place. An affix holds punctuation and up to `Lim` words. */
  ends(place: number, side: Side): End[] {
    return obtain(this.#ends, edge(place, side), () => {
      const open = this.openSlot(place, side);
      return this.slots(place, side).map((slot) => {
        const affixes = this.#spans(side < 0 ? slot.from : slot.to, side, this.#rules.lim).map(({ key }) => key);
        return { slot, affixes: slot === open ? ['', ...affixes] : affixes };
      });
    });
  }

  /** The span that has `key` and touches the place, if there is one. */
  find(key: string, place: number, side: Side): Span | undefined {
    let seen = '';
    for (let length = 1; ; length++) {
      const unit = this.#unit(place, side, length);
      if (!unit) return undefined;
      seen = extend(seen, unit.key, side, ' ');
      if (seen === key) return { key, ...bounds(place, side, length) };
      if (side < 0 ? !key.endsWith(seen) : !key.startsWith(seen)) return undefined;
    }
  }

  /** A span as it is written. */
  spelling({ from, to }: Span): string {
    return this.text.slice(this.units[from]!.start, this.units[to - 1]!.end);
  }

  #spans(place: number, side: Side, most: number, wanted?: Set<string>): Span[] {
    const spans: Span[] = [];
    let key = '';
    for (let length = 1, size = 0; ; length++) {
      const unit = this.#unit(place, side, length);
      size += unit?.size ?? 0;
      if (!unit || size > most) return spans;
      key = extend(key, unit.key, side, ' ');
      if (wanted && !wanted.has(key)) return spans;
      spans.push({ key, ...bounds(place, side, length) });
    }
  }

  #unit(place: number, side: Side, nth: number): Unit | undefined {
    return this.units[side < 0 ? place - nth : place + nth - 1];
  }
}

function bounds(place: number, side: Side, length: number): { from: number; to: number } {
  return side < 0 ? { from: place - length, to: place } : { from: place, to: place + length };
}

function extend(key: string, next: string, side: Side, space: string): string {
  if (key === '') return next;
  return side < 0 ? next + space + key : key + space + next;
}

function edge(place: number, side: Side): number {
  return 2 * place + (side < 0 ? 0 : 1);
}
