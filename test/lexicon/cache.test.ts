import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { diskCache } from '../../lib/lexicon/cache.ts';
import { cacheLexiconsIn, openLexicon } from '../../lib/lexicon/open.ts';

const FORMATS = fileURLToPath(new URL('../fixtures/formats', import.meta.url));
const TABLES = { numbers: Uint32Array.of(1, 2, 3), bytes: Buffer.from('abc') };

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'lexicon-cache-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Reads the tables, and says whether they had to be made. */
function wereMade(folder, source = 'source') {
  const make = vi.fn(() => TABLES);
  expect(diskCache(folder, 'en', Buffer.from(source))('entries', make)).toEqual(TABLES);
  return make.mock.calls.length > 0;
}

test('tables are made once for each source', () => {
  const folder = scratch();
  expect([wereMade(folder), wereMade(folder), wereMade(folder, 'another')]).toEqual([true, false, true]);
  expect(readdirSync(join(folder, 'lexicon-1'))).toEqual(['en.entries']);
});

test('a file that is cut or changed anywhere is made again', () => {
  const folder = scratch();
  wereMade(folder);
  const path = join(folder, 'lexicon-1/en.entries');
  const file = readFileSync(path);
  for (const place of file.keys()) {
    for (const damaged of [file.subarray(0, place), file.with(place, file[place] ^ 1)]) {
      writeFileSync(path, damaged);
      expect(wereMade(folder)).toBe(true);
    }
  }
  expect(wereMade(folder)).toBe(false);
});

test('a folder that cannot be written does no harm', () => {
  const file = join(scratch(), 'file');
  writeFileSync(file, '');
  expect([wereMade(file), wereMade(file)]).toEqual([true, true]);
});

// This fails if a table's layout has changed and the cache's version has not.
test('opens a stored sample of version 1', () => {
  const folder = scratch();
  cpSync(join(FORMATS, 'lexicon-1'), join(folder, 'data'), { recursive: true });
  cpSync(join(FORMATS, 'lexicon-cache-1'), join(folder, 'lexicon-1'), { recursive: true });
  const files = () =>
    readdirSync(join(folder, 'lexicon-1')).map((name) => statSync(join(folder, 'lexicon-1', name)).ino);
  const before = files();
  cacheLexiconsIn(folder);
  onTestFinished(() => cacheLexiconsIn(undefined));
  const { vocabulary, taxonomy } = openLexicon(join(folder, 'data'));
  expect(vocabulary('en').findUninflected('mice')).toEqual([{ term: 'mouse', senses: [{ sense: 1, weight: 1 }] }]);
  expect(vocabulary('en').wordsFor(1)).toEqual([{ term: 'mouse', weight: 1 }]);
  expect(taxonomy.hyponyms(0)).toEqual([1]);
  expect(files()).toEqual(before);
});
