import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { startServer } from '../../lib/app/server/server.ts';
import { addDictionary } from '../../lib/sources/dictionary/dictionaries.ts';
import { runCommand } from '../support/command.ts';
import { FRUIT, newHome, ORCHARD, plant } from '../support/orchard.ts';

const BAD = 'x\u009b2J\u202e\u061c\u001by';
const RAW = /(?![\t\n])[\p{Cc}\p{Bidi_Control}]/gu;
const home = newHome();
const table = join(home, 'texts.csv');

beforeAll(async () => {
  await plant(home, FRUIT, BAD);
  await addDictionary({ name: BAD, bytes: Buffer.from('plum\tZwetschge') }, { home, from: 'en', to: 'de' });
  writeFileSync(table, `id,text,category\n${BAD},rain,${BAD}\n2,bread,food\n`);
});

test.each([
  ['corpus', 'list'],
  ['corpus', 'list', '--format', 'json'],
  ['dictionary', 'list', '--format', 'jsonl'],
  ['categorize', '--train', table, '--lang', 'en', table, '--format', 'jsonl'],
  ['expand', '--from', BAD, '--to', 'de', 'oak'],
  ['expand', `--${BAD}`, '--from', 'en', '--to', 'de', 'oak'],
])('%s %j prints no control', async (...argv) => {
  const { stdout, stderr } = await runCommand(home, ...argv);
  expect(stdout + stderr).toContain('2J');
  expect((stdout + stderr).match(RAW)).toBeNull();
});

test('the API sends no control', async () => {
  const server = await startServer({ port: 0, sources: { home } });
  const post = async (body) => (await fetch(`${server.url}/concepts`, { method: 'POST', body })).text();
  const answers = [await post(JSON.stringify({ ...ORCHARD, id: BAD })), await post(BAD)];
  await server.close();
  expect(JSON.parse(answers[0]).concept.id).toBe(BAD);
  expect(answers.join().match(RAW)).toBeNull();
});
