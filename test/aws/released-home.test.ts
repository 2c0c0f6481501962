import { cpSync, existsSync, globSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { openLocalSearch } from '../../lib/sources/corpus/local-search.ts';
import { newHome } from '../support/orchard.ts';
import { startCloud } from './stand-ins/cloud.ts';

const SAMPLE = 'test/fixtures/formats/home-1/home';
const cloud = await startCloud();
afterAll(() => cloud.close());
const { putJson } = await import('../../functions/aws/bucket.ts');
const { putItem } = await import('../../functions/aws/table.ts');
const { uploadFile } = await import('../../functions/aws/upload.ts');
const { currentHome, fileKey, HOME_KEY, manifestKey, readManifest } = await import(
  '../../functions/sources/manifest.ts'
);
const { publishHome } = await import('../../scripts/aws/publish-home.ts');

const home = newHome();
cpSync(SAMPLE, home, { recursive: true });

async function expectAllOfIt() {
  const result = await cloud.client.expand({ from: 'en', to: 'de', seeds: ['apple', 'pear', 'plum'] });
  expect(result.terms.map(({ term }) => term)).toContain('Mispel');
  expect(JSON.stringify(result)).toContain('Im Garten wachsen');
}

test('a home that version 0.1.0 uploaded still answers', async () => {
  const search = openLocalSearch(home);
  const coverage = { de: await search.coverage('de'), en: await search.coverage('en') };
  search.close();
  const files = {};
  for (const [number, path] of globSync('**/*.*', { cwd: SAMPLE }).entries()) {
    files[path] = { hash: `file-${number}`, bytes: statSync(join(SAMPLE, path)).size };
    await uploadFile(fileKey(files[path].hash), join(SAMPLE, path));
  }
  await putJson(manifestKey('released'), { files, coverage, lexicon: 'an earlier one' });
  await putItem('JOB_TABLE', HOME_KEY, { version: 'released' });
  await expectAllOfIt();
});

test('a home of version 0.1.0 is indexed again as it is uploaded', async () => {
  await publishHome(home);
  const lists = Object.keys((await readManifest(await currentHome())).files).filter((path) => path.endsWith('.lists'));
  expect(lists.map((path) => existsSync(join(SAMPLE, path)))).toEqual([false, false]);
  await expectAllOfIt();
});
