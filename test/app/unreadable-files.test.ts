import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { startServer } from '../../lib/app/server/server.ts';
import { parseConcept } from '../../lib/concept/concept.ts';
import { correctionFile } from '../../lib/sources/corrections/files.ts';
import { saveCorrections } from '../../lib/sources/corrections/store.ts';
import { addDictionary } from '../../lib/sources/dictionary/dictionaries.ts';
import { dictionaryFiles } from '../../lib/sources/dictionary/folder.ts';
import { runCommand } from '../support/command.ts';
import { newHome, ORCHARD, plant } from '../support/orchard.ts';

const home = newHome();
const BERRIES = { from: 'en', to: 'de', seeds: ['cherry', 'fig'] };
const spoilt = correctionFile(parseConcept(BERRIES), home);

beforeAll(async () => {
  await plant(home);
  const add = (name, to, pair) => addDictionary({ name, bytes: Buffer.from(pair) }, { home, from: 'en', to });
  await add('french.tsv', 'fr', 'plum\tprune');
  truncateSync(dictionaryFiles(home)[0], 9000);
  await add('german.tsv', 'de', 'plum\tZwetschge');
  saveCorrections({ from: 'en', to: 'de', seeds: ORCHARD.seeds, reject: ['Quitte'] }, { home });
  saveCorrections({ ...BERRIES, reject: ['Quitte'] }, { home });
  truncateSync(spoilt, 60);
});

test('a batch fails only the concepts that need a damaged file', async () => {
  const [input, output] = [join(home, 'in.jsonl'), join(home, 'out.json')];
  writeFileSync(input, [BERRIES, { to: 'fr' }, {}].map((own) => JSON.stringify({ ...ORCHARD, ...own })).join('\n'));
  expect((await runCommand(home, 'batch', input, '-o', output)).status).toBe(1);
  const [berries, french, sound] = JSON.parse(readFileSync(output, 'utf8'));
  expect(berries.error.message).toContain(`${spoilt} is damaged`);
  expect(french.error.message).toMatch(/french.* is damaged/);
  expect(sound.translations[2].term).toBe('Zwetschge');
  expect(sound.notes).toContainEqual(expect.objectContaining({ code: 'corrected' }));
});

test.each([
  ['corrections', { seeds: ORCHARD.seeds }],
  ['dictionary', { name: 'german' }],
])('%s list shows the sound one, and names the other', async (command, sound) => {
  const { status, stdout, stderr } = await runCommand(home, command, 'list', '--format', 'json');
  expect([status, JSON.parse(stdout)]).toMatchObject([0, [sound]]);
  expect(stderr).toContain('is damaged');
});

test("the page's list does too", async () => {
  const server = await startServer({ port: 0, sources: { home } });
  const listed = await (await fetch(`${server.url}/corrections`)).json();
  await server.close();
  expect(listed).toMatchObject({
    corrections: [{ reject: ['Quitte'] }],
    unreadable: [expect.stringContaining(spoilt)],
  });
});
