import type { Form } from './forms.ts';
import { hashOf, secondHashOf } from './ids.ts';

/** Bounds the memory of a long batch or import. */
const MOST_FORMS = 120_000;
const SLOTS = 2 ** 18;
const FIELDS = 3;

/**
 * Finds the forms already read by a stretch of text, which a `Map` would need cut out first. Two hashes stand for the
 * text, as comparing it would double the time.
 */
export function formMemory(describe: (word: string) => Form): (text: string, start: number, end: number) => Form {
  /** For each slot, the two hashes and a place in `forms` plus one. */
  const slots = new Int32Array(FIELDS * SLOTS);
  let forms: Form[] = [];
  return (text, start, end) => {
    const hash = hashOf(text, start, end);
    const second = secondHashOf(text, start, end);
    let slot = FIELDS * (second & (SLOTS - 1));
    for (; slots[slot + 2] !== 0; slot = (slot + FIELDS) % slots.length) {
      if (slots[slot] === hash && slots[slot + 1] === second) return forms[slots[slot + 2]! - 1]!;
    }
    const word = text.slice(start, end);
    // A long slice would keep its whole text in memory for as long as it is remembered.
    const form = describe(word.length < 13 ? word : Buffer.from(word).toString());
    if (forms.length < MOST_FORMS) {
      slots[slot] = hash;
      slots[slot + 1] = second;
      slots[slot + 2] = forms.push(form);
    } else {
      slots.fill(0);
      forms = [];
    }
    return form;
  };
}
