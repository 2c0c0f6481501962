import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openLexicon } from '../../../lib/lexicon/open.ts';
import { ABSENT, IdTable, idOf } from '../../../lib/sources/lists/ids.ts';
import { listReader } from '../../../lib/sources/lists/read-lists.ts';
import { countRecords, Records, RecordWriter, WORD_BYTES } from '../../../lib/sources/lists/records.ts';
import { wordMemory } from '../../../lib/text/word-table.ts';

const lexicon = openLexicon();

function readBack(bytes) {
  const records = new Records(bytes);
  const words = (record, from, to) =>
    Array.from({ length: (to - from) / WORD_BYTES }, (_, at) => from + at * WORD_BYTES).map((word) => [
      records.id(word),
      records.spelling(record, word),
    ]);
  const lists = [];
  for (let record = 0; record < records.length; record = records.next(record)) {
    lists.push({
      sentence: records.sentence(record),
      marked: records.isMarked(record),
      items: words(record, records.firstItem(record), records.firstLabel(record)),
      labels: words(record, records.firstLabel(record), records.firstCue(record)),
      cues: Array.from({ length: records.cueCount(record) }, (_, nth) => records.cue(record, nth)),
    });
  }
  return lists;
}

function expectRoundTrip(lists) {
  const writer = new RecordWriter();
  for (const list of lists) writer.add(list);
  const bytes = writer.take();
  const word = ({ id, text }) => [id, text];
  expect(countRecords(bytes)).toBe(lists.length);
  expect(readBack(bytes)).toEqual(
    lists.map(({ sentence, marked, items, labels, cues }) => ({
      sentence,
      marked,
      items: items.flatMap(({ form, head }) => (head ? [form, head] : [form])).map(word),
      labels: labels.map(word),
      cues: cues.map(({ id }) => id | 0),
    })),
  );
}

test('records give back the lists of any text', () => {
  const words = [
    'oak',
    'Elms',
    'four red boats',
    'tools such as',
    'a "b"c',
    'café',
    '𠮷',
    '苹果',
    "l'eau",
    'other tools',
  ];
  const pieces = fc.constantFrom(...words, ', ', ', ', ' and ', ' et ', '、', ' ', '. ', ' is a ');
  const texts = fc.array(pieces, { maxLength: 60, size: 'max' }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(fc.constantFrom('en', 'fr', 'zh'), texts, (code, text) =>
      expectRoundTrip(listReader(lexicon, code)(text)),
    ),
    { numRuns: 300 },
  );
});

test('the longest lists fit in a record', () => {
  const item = `${'ა'.repeat(14)} "${'ბ'.repeat(13)}" ${'გ'.repeat(12)} (${'დ'.repeat(42)})`;
  const lists = listReader(lexicon, 'ka')(Array(1000).fill(item).join(', '));
  expect(Math.max(...lists.map(({ items }) => items.length))).toBeGreaterThan(55);
  expectRoundTrip(lists);
});

test('an id table agrees with a Map', () => {
  fc.assert(
    fc.property(fc.array(fc.string({ maxLength: 2 }), { maxLength: 200, size: 'max' }), (keys) => {
      const [table, map] = [new IdTable(keys.length), new Map()];
      for (const [place, key] of keys.entries()) {
        expect(table.get(idOf(key))).toBe(map.get(key) ?? ABSENT);
        if (!map.has(key)) map.set(key, place);
        expect(table.obtain(idOf(key), place)).toBe(map.get(key));
      }
    }),
  );
});

test('no two of a lexicon’s keys share an id', () => {
  const keys = new Set(lexicon.vocabulary('en').keys());
  expect(new Set([...keys].map((key) => idOf(key))).size).toBe(keys.size);
});

test('the memory of forms describes a word once, and stays right when it is full', () => {
  const described = [];
  const read = wordMemory((text) => described.push(text) && { text }, 100);
  expect([read('an oak', 3, 6), read('oak tree', 0, 3), described]).toEqual([
    { text: 'oak' },
    { text: 'oak' },
    ['oak'],
  ]);
  const words = Array.from({ length: 3000 }, (_, at) => `w${at % 150}`);
  expect(words.filter((word) => read(word, 0, word.length).text !== word)).toEqual([]);
});

test('a run of clauses does not repeat its whole sentence in every list', () => {
  const text = 'oaks grew there by ponds, '.repeat(500);
  const lists = listReader(lexicon, 'en')(text);
  expect(lists.length).toBeGreaterThan(400);
  expect(Math.max(...lists.map(({ sentence }) => sentence.length))).toBeLessThan(220);
});
