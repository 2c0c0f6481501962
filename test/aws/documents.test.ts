import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { addCorpus } from '../../lib/sources/corpus/corpora.ts';
import { column, pdfOf } from '../support/office.ts';
import { FRUIT, newHome, ORCHARD } from '../support/orchard.ts';
import { startCloud } from './stand-ins/cloud.ts';

const cloud = await startCloud();
afterAll(() => cloud.close());
const { publishHome } = await import('../../scripts/aws/publish-home.ts');

test("an uploaded document's bullets are evidence, under its name and page", async () => {
  const [home, folder] = [newHome(), join(newHome(), 'Hof')];
  mkdirSync(folder);
  const pages = [column(['Preisliste']), column(['Wir ernten:', ...FRUIT.map((word) => `• ${word}`)])];
  writeFileSync(join(folder, 'Obst.pdf'), pdfOf(pages));
  await addCorpus([folder], { language: 'de', home });
  await publishHome(home);
  const { terms } = await cloud.client.expand({ ...ORCHARD, top: 10 });
  expect(terms.find(({ term }) => term === 'Quitte').example).toMatchObject({ file: 'Hof/Obst.pdf', page: 2 });
});
