import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Archive, packArchive } from '../../lib/lexicon/archive.ts';
import { packFrequencies, readFrequencies } from '../../lib/lexicon/frequencies.ts';

const stored = (list) => readFrequencies(new Archive(packArchive({}, packFrequencies(list)), 'sample'));

test('a stored list gives back every frequency', () => {
  const word = fc.tuple(
    fc.string({ unit: 'grapheme' }),
    fc.integer({ min: 10, max: 80 }).map((tenths) => tenths / 10),
  );
  fc.assert(
    fc.property(fc.uniqueArray(word, { selector: ([key]) => key, maxLength: 40 }), (list) => {
      const frequency = stored(list);
      expect(list.map(([key]) => [key, frequency(key)])).toEqual(list);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('few unlisted words are taken for listed ones', () => {
  const words = Array.from({ length: 30_000 }, (_, number) => number.toString(36));
  const frequency = stored(words.map((word) => [word, 2]));
  expect(words.filter((word) => frequency(`${word}-en`) > 0).length).toBeLessThan(words.length / 2000);
});
