import { hashOf } from '../../common/random.ts';
import { secondHashOf } from './ids.ts';

const FIELDS = 3;

/**
 * Finds the forms already read by a stretch of text, which a `Map` would need cut out first. Two hashes stand for the
 * text, as comparing it would double the time. It forgets all once it holds `most`.
 */
export function formMemory<Form>(
  describe: (word: string) => Form,
  most: number,
): (text: string, start: number, end: number) => Form {
  const size = 2 ** Math.ceil(Math.log2(2 * most));
  /** For each slot, the two hashes and a place in `forms` plus one. */
  const slots = new Int32Array(FIELDS * size);
  let forms: Form[] = [];
  return (text, start, end) => {
    const hash = hashOf(text, start, end);
    const second = secondHashOf(text, start, end);
    let slot = FIELDS * (second & (size - 1));
    for (; slots[slot + 2] !== 0; slot = (slot + FIELDS) % slots.length) {
      if (slots[slot] === hash && slots[slot + 1] === second) return forms[slots[slot + 2]! - 1]!;
    }
    const word = text.slice(start, end);
    // A long slice would keep its whole text in memory for as long as it is remembered.
    const form = describe(word.length < 13 ? word : Buffer.from(word).toString());
    if (forms.length < most) {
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
