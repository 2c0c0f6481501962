import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../lib/common/errors.ts';
import { LIMITS } from '../../lib/common/limits.ts';
import { parseConcept } from '../../lib/concept/concept.ts';

const parse = (given) => parseConcept({ from: 'en', to: 'de', seeds: ['oak'], ...given });

test.each([
  ['apple, pear; plum', ['apple', 'pear', 'plum']],
  ['苹果、香蕉、梨', ['苹果', '香蕉', '梨']],
  [
    ['1,3-butadiene', ' sweet\u00a0 potato ', 'oak,', 'oak'],
    ['1,3-butadiene', 'sweet potato', 'oak'],
  ],
])('the typed list %j is split and tidied', (seeds, expected) => expect(parse({ seeds }).seeds).toEqual(expected));

test.each([
  [{ seeds: [' ', ','] }, /No seeds/],
  [{ seeds: undefined }, /"seeds" is missing/],
  [{ seed: 'oak' }, /"seed" is not a known field/],
  [{ top: 0 }, /"top" must be/],
  [{ method: 'paper', evidence: ['wordnet'] }, /cannot use wordnet/],
  [{ seeds: ['x'.repeat(LIMITS.termCharacters + 1)] }, /limit of 200 characters/],
  [{ seeds: Array.from({ length: LIMITS.seeds + 1 }, (_, n) => `w${n}`) }, /limit of 500/],
  [{ senses: [{ seed: 'elm', term: 'Ulme' }] }, /"elm", which is not one of the seeds/],
])('bad input %# names its cause', (given, message) => {
  expect(() => parse(given)).toThrow(InputError);
  expect(() => parse(given)).toThrow(message);
});

test('any seeds give an input error, or a concept that parses to itself', () => {
  fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), fc.array(fc.string({ unit: 'grapheme' }))), (seeds) => {
      let concept = parse({});
      try {
        concept = parse({ seeds });
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        return;
      }
      expect(parseConcept(concept)).toEqual(concept);
    }),
    { numRuns: 300 },
  );
});
