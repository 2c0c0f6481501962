import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { expand } from '../../lib/app/wordkin.ts';
import { loadCorpus } from '../../lib/sources/live/opensearch/load-files.ts';
import { workspace } from '../sources/corpus/support.ts';

it.each([
  ['a.html', '<p>Wir führen:\n<ul><li>Apfelsaft<li>Orangensaft<li>Traubensaft<li>Zibartensaft</ul>'],
  ['a.txt', 'Neu.\nEs gibt Apfel-, Orangen-, Zibarten- und\nTraubensaft aus der Gegend.'],
  ['b.txt', 'Neu.\nES GIBT APFELSAFT, ORANGENSAFT, ZIBARTENSAFT UND TRAUBENSAFT.'],
])('the list of %s is found in OpenSearch, with its place', async (name, content) => {
  const { file, home } = workspace();
  const sourceUrls = { opensearch: `${process.env.TEST_OPENSEARCH_URL}/test-${randomUUID()}` };
  expect(await loadCorpus([file(name, content)], { language: 'de' }, { sourceUrls })).toMatchObject([{ lists: 1 }]);
  const seeds = ['Apfelsaft', 'Orangensaft', 'Traubensaft'];
  const { terms } = await expand(
    { from: 'de', to: 'de', seeds, evidence: ['text'], top: 10 },
    { home, search: ['opensearch'], sourceUrls },
  );
  expect(terms.find(({ term }) => term === 'Zibartensaft').example).toMatchObject({ file: name, line: 2 });
});
