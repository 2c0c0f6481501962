import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { InputError } from '../../lib/common/errors.ts';
import { Archive, FORMAT_VERSION } from '../../lib/lexicon/archive.ts';
import { openLexicon } from '../../lib/lexicon/open.ts';

const SAMPLE = fileURLToPath(new URL('../fixtures/formats/lexicon-1', import.meta.url));
const FILE = readFileSync(join(SAMPLE, 'en.bin'));

function openAltered(file) {
  const folder = mkdtempSync(join(tmpdir(), 'lexicon-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(SAMPLE, folder, { recursive: true });
  writeFileSync(join(folder, 'en.bin'), file);
  return () => openLexicon(folder).vocabulary('en');
}

test('opens a stored sample of format 1', () => {
  const { vocabulary, senses, taxonomy, version } = openLexicon(SAMPLE);
  expect(version).toBe('sample');
  expect(vocabulary('en').findUninflected('mice')).toEqual([{ term: 'mouse', senses: [{ sense: 1, weight: 1 }] }]);
  expect(vocabulary('de').wordsFor(1)).toEqual([{ term: 'Maus', weight: 0.8 }]);
  expect(senses.definition(1)).toBe('a small rodent');
  expect(taxonomy.hyponyms(0)).toEqual([1]);
});

test('refuses a newer file', () => {
  const newer = Buffer.from(FILE);
  newer.writeUInt32LE(FORMAT_VERSION + 1, 4);
  expect(openAltered(newer)).toThrow(/en\.bin has format 3.*Upgrade wordkin/);
});

test.each([
  ['empty', Buffer.alloc(0)],
  ['text', Buffer.from('version https://git-lfs.github.com/spec/v1\n')],
  ['cut short', FILE.subarray(0, -1)],
])('names a file that is %s', (_, file) => {
  expect(openAltered(file)).toThrow(/en\.bin is damaged/);
});

test('names a missing file', () => {
  expect(() => openLexicon(SAMPLE).vocabulary('fr')).toThrow(/fr\.bin cannot be read \(ENOENT\)/);
});

test('a changed byte is refused or harmless, wherever it falls', () => {
  const read = (file) => {
    const archive = new Archive(file, 'en.bin');
    return [archive.meta, archive.bytes('keys'), archive.numbers('links')];
  };
  const outcomes = [...FILE.keys()].map((place) => {
    try {
      return read(Buffer.from(FILE.with(place, FILE[place] ^ 0x10)));
    } catch (error) {
      return error;
    }
  });
  const refused = (outcome) => outcome instanceof InputError;
  expect(outcomes.filter(refused).length).toBeGreaterThan(100);
  for (const outcome of outcomes) if (!refused(outcome)) expect(outcome).toEqual(read(FILE));
});
