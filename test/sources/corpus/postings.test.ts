import { closeSync, openSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ListIndexWriter, readBlock } from '../../../lib/sources/corpus/index/list-index.ts';
import { PostingWriter, readPostings } from '../../../lib/sources/corpus/index/postings.ts';
import { workspace } from './support.ts';

// Some share a bucket, and some their low bits.
const IDS = [1, 2, 2 ** 31 + 5, 2 ** 32 + 1, 2 ** 46 + 3, 2 ** 53 - 1];
const id = fc.constantFrom(...IDS);
const list = fc.uniqueArray(fc.tuple(id, fc.nat(4)), { selector: String, maxLength: 4 });
const blocks = fc.array(fc.array(list, { maxLength: 6 }), { maxLength: 8 });

it('finds what a scan finds, however the postings fall into runs', () => {
  const path = workspace().file('postings', '');
  fc.assert(
    fc.property(
      blocks,
      fc.integer({ min: 1, max: 40 }),
      fc.constantFrom(100, 2 ** 27),
      fc.uniqueArray(id),
      (written, most, gap, ids) => {
        const file = openSync(path, 'w+');
        const writer = new PostingWriter(file, most);
        const wanted = [[], [], [], [], []];
        for (const [number, lists] of written.entries()) {
          const threes = lists.flatMap((terms, offset) => terms.map(([term, kind]) => [term, offset, kind]));
          writer.add(new Float64Array(threes.flat()), number * gap);
          for (const [term, offset, kind] of threes) if (ids.includes(term)) wanted[kind].push(number * gap + offset);
        }
        writer.finish([0, 7]);
        const { runs, starts } = readPostings(file);
        const found = wanted.map((_, kind) => runs.flatMap((run) => run(ids, [kind])[0]));
        closeSync(file);
        expect([starts, found]).toEqual([[0, 7], wanted.map((offsets) => [...new Set(offsets)])]);
      },
    ),
    { numRuns: 60 },
  );
});

it('writes blocks in order, however they arrive', () => {
  const { file } = workspace();
  const blocks = ['Oak and elm.', 'Ash, oak and yew.', 'Fir or oak.'].map((text) =>
    readBlock([[text, 0]], new Set([0]), 'en'),
  );
  const write = (order) => {
    const paths = ['lists', 'sentences'].map((name) => file(name, ''));
    const files = paths.map((path) => openSync(path, 'w'));
    const writer = new ListIndexWriter(...files);
    for (const number of order) writer.add(blocks[number], number);
    writer.finish();
    files.forEach(closeSync);
    return paths.map((path) => readFileSync(path));
  };
  expect(write([2, 0, 1])).toEqual(write([0, 1, 2]));
  expect(write([1, 2, 0])[1]).toEqual(Buffer.concat(blocks.map(({ records }) => records)));
});
