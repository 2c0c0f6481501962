import fc from 'fast-check';
import { expect, test } from 'vitest';
import { highest, Postings, Tally } from '../../../lib/common/sparse.ts';
import { BREAK, WordStream } from '../../../lib/compare/similar/word-stream.ts';
import { languageOf } from '../../../lib/text/language.ts';
import { wordsOf } from '../../../lib/text/tokens.ts';

const SIZE = 12;
const dense = fc.array(fc.nat(4), { minLength: SIZE, maxLength: SIZE });
const sparse = (weights) => ({ ids: [...weights.keys()], weights });
const dot = (a, b) => a.reduce((sum, weight, id) => sum + weight * b[id], 0);

test('postings and a tally multiply as dense vectors do', () => {
  const tally = new Tally(SIZE);
  fc.assert(
    fc.property(fc.array(dense), dense, (rows, vector) => {
      const expected = rows.map((row) => dot(row, vector));
      expect([...new Postings(rows.length, (row) => sparse(rows[row]), SIZE).times(sparse(vector))]).toEqual(expected);
      tally.addAll(sparse(vector));
      expect(rows.map((row) => tally.dot(sparse(row)))).toEqual(expected);
      expect(tally.take().weights).toEqual(vector.filter(Boolean));
    }),
  );
});

test('highest agrees with a stable sort', () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: -2, max: 9 }), { maxLength: 60, size: 'max' }),
      fc.integer({ min: 1, max: 8 }),
      (scores, most) => {
        const sorted = [...scores.keys()].filter((place) => scores[place] > 0).sort((a, b) => scores[b] - scores[a]);
        expect(highest(scores, most)).toEqual(sorted.slice(0, most));
      },
    ),
  );
});

test('the stream numbers the words that wordsOf finds, equal spellings alike', () => {
  const language = languageOf('de');
  const pieces = fc.constantFrom('a', 'B', 'ä', 'e\u0301', 'ж', '7', ' ', ' ', '-', '. ', '“');
  const documents = fc.sample(fc.string({ unit: pieces, maxLength: 40, size: 'max' }), 300);
  const stream = new WordStream(language, () => true);
  const numbers = new Map();
  const expected = documents.flatMap((document) => {
    stream.add(document);
    const words = wordsOf(document, language).map(({ text }) => text);
    return [...words.map((word) => numbers.get(word) ?? numbers.set(word, numbers.size + 2).get(word)), BREAK];
  });
  expect([...stream.words]).toEqual(expected);
  expect(stream.spellings.get(numbers.get('ж'))).toBe('ж');
});
