import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { compareWith } from '../../../lib/app/cli/since.ts';
import { changeOf } from '../../../lib/concept/changes.ts';
import { exportResults } from '../../../lib/formats/export/formats.ts';
import { runCommand } from '../../support/command.ts';
import { newHome } from '../../support/orchard.ts';
import { resultOf } from '../../support/results.ts';

const home = newHome();
const SEEDS = { from: 'en', to: 'de', top: 2, seeds: 'apple, pear', senses: 'apple=Apfel, pear=Birne' };

function file(name, content) {
  writeFileSync(join(home, name), content);
  return join(home, name);
}

const concepts = file(
  'concepts.json',
  JSON.stringify(['changed', 'same', 'added', 'twice', 'twice'].map((id) => ({ id, ...SEEDS }))),
);
const earlier = [resultOf(['Apfel', 'Quitte, rot'], { id: 'changed' }), resultOf(['Birne', 'Apfel'], { id: 'same' })];
const batch = (...flags) => runCommand(home, 'batch', concepts, ...flags);

test('prints the terms gained and lost in place of the lists', async () => {
  const { stdout, stderr } = await batch(
    '--since',
    file('old.xlsx', await exportResults('xlsx', earlier)),
    '-f',
    'jsonl',
  );
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { id: 'changed', from: 'en', to: 'de', gained: ['Birne'], lost: ['Quitte, rot'] },
    { id: 'added', from: 'en', to: 'de', new: true, gained: expect.arrayContaining(['Apfel', 'Birne']), lost: [] },
  ]);
  expect(stderr).toMatch(/2 of 3 lists.*share an id: 2 more/s);
});

test('may write its results over those that it compares with', async () => {
  const path = file('results.csv', await exportResults('csv', earlier));
  expect((await batch('--since', path, '--output', path)).stdout).toMatch(/changed +en +de +lost +Quitte, rot/);
  expect(readFileSync(path, 'utf8')).toContain('added,en,de,1,');
  expect(await batch('--since', path)).toMatchObject({
    status: 0,
    stdout: '',
    stderr: expect.stringContaining('0 of 3'),
  });
});

test.each(['lucene', 'opensearch', 'solr', 'spacy'])('refuses to compare with %s', async (format) => {
  const path = file(format, await exportResults(format, earlier));
  await expect(compareWith(path, [], {}, undefined)).rejects.toThrow('holds no results to compare with');
});

test('a partial result is no change', () => {
  expect(changeOf(resultOf(['Apfel'], { partial: ['a query failed'] }), ['Birne'])).toBeUndefined();
});
