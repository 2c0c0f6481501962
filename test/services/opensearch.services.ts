import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, it } from 'vitest';
import { expand } from '../../lib/app/wordkin.ts';
import { FORMAT } from '../../lib/sources/live/opensearch/layout.ts';
import { openLoader } from '../../lib/sources/live/opensearch/load.ts';
import { openSearchSource } from '../../lib/sources/live/opensearch/search.ts';
import { openResources } from '../../lib/sources/open.ts';
import type { Query } from '../../lib/sources/search/types.ts';
import { searchContract, TEXT } from '../sources/search/contract.ts';

const credit = { name: 'orchard', licence: 'CC0' };
const newIndex = () => `${process.env.TEST_OPENSEARCH_URL}/test-${randomUUID()}`;
const phrase = (term: string): Query => ({ language: 'en', match: { kind: 'phrase', term }, snippets: 5 });

async function load(url, language, documents) {
  return (await openLoader({ sourceUrls: { opensearch: url } }, language)).add(
    [documents.map((text, at) => ({ text, unit: 'line', at: at + 1 }))],
    credit,
  );
}

/** As a team would, with the engine's own mappings. */
async function put(url, documents) {
  const body = documents.map((document) => `{"index":{}}\n${JSON.stringify(document)}\n`).join('');
  const headers = { 'content-type': 'application/x-ndjson' };
  const reply = await fetch(`${url}/_bulk?refresh=true`, { method: 'POST', headers, body });
  expect(await reply.json()).toMatchObject({ errors: false });
}

describe('an index that wordkin loaded', () => {
  const url = newIndex();
  const source = openSearchSource({ url });
  beforeAll(async () => {
    for (const [language, documents] of Object.entries(TEXT)) await load(url, language, documents);
  });

  searchContract(() => source);

  it('credits its corpora, and has no other language', async () => {
    expect(await source.coverage('en')).toMatchObject({
      credits: [credit],
      bytes: Buffer.byteLength(TEXT.en.join('\n')) + 1,
    });
    expect(await source.coverage('fr')).toBeUndefined();
  });

  it('counts lists and not mentions', async () => {
    const [answer] = await source.answer([
      { language: 'en', match: { kind: 'listed', forms: ['apple'] }, snippets: 9 },
    ]);
    expect(answer).toEqual({ count: 2, snippets: TEXT.en.slice(0, 2) });
  });

  it('adds nothing twice', async () => {
    await load(url, 'en', TEXT.en);
    expect(await openSearchSource({ url }).answer([phrase('melon')])).toMatchObject([{ count: 12 }]);
  });

  it('searches a script without spaces', async () => {
    await load(url, 'zh', ['市場有蘋果、香蕉和葡萄。', '苹果和葡萄很甜。', '苹果比很多别的葡萄贵。']);
    const [listed, gap] = await openSearchSource({ url }).answer([
      { language: 'zh', match: { kind: 'listed', forms: ['苹果'], beside: ['香蕉'] }, snippets: 9 },
      { language: 'zh', match: { kind: 'gap', left: '苹果', right: '葡萄', words: 1 }, snippets: 9 },
    ]);
    expect(listed).toEqual({ count: 1, snippets: ['市場有蘋果、香蕉和葡萄。'] });
    expect(gap).toEqual({ count: 1, snippets: ['苹果和葡萄很甜。'] });
  });

  it('extends a concept', async () => {
    const concept = {
      from: 'de',
      to: 'en',
      seeds: ['Apfel', 'Birne', 'Pflaume'],
      evidence: ['text' as const],
      top: 10,
    };
    const { terms } = await expand(concept, { search: ['opensearch'], sourceUrls: { opensearch: url } });
    expect(terms.map(({ term }) => term)).toContain('quince');
  });
});

describe("a team's own index", () => {
  const url = newIndex();
  const fields = { textField: 'page.body', languageField: 'lang' };
  const source = openSearchSource({ url, ...fields });
  beforeAll(() =>
    put(url, [
      ...TEXT.en.map((body, at) => ({ page: { body }, lang: ['en', 'en-GB', 'English'][at % 3] })),
      ...TEXT.de.map((body) => ({ page: { body }, lang: 'DE' })),
    ]),
  );

  searchContract(() => source);

  it('names a field that is not there', async () => {
    await expect(openSearchSource({ url }).coverage('en')).rejects.toThrow('has a field "text". Check --text-field');
    const misspelt = openSearchSource({ url, ...fields, languageField: 'lng' });
    await expect(misspelt.coverage('en')).rejects.toThrow('--language-field');
  });

  it('is never loaded into', async () => {
    await expect(load(url, 'en', ['More text.'])).rejects.toMatchObject({ code: 'foreign-index' });
  });

  it('finds the lists deep in a very long document, with no language field', async () => {
    const long = newIndex();
    const filler = 'Nothing happens here. ';
    await put(long, [{ text: `${filler.repeat(9000)}We sell figs, dates and olives. ${filler.repeat(50_000)}` }]);
    const query: Query = { language: 'en', match: { kind: 'listed', forms: ['dates'] }, snippets: 9 };
    expect(await openSearchSource({ url: long }).answer([query])).toEqual([
      { count: 1, snippets: ['We sell figs, dates and olives.'] },
    ]);
  });
});

it('names a missing index, unless each language has its own', async () => {
  const url = newIndex();
  await expect(openSearchSource({ url }).coverage('en')).rejects.toThrow(/^opensearch: .*no such index/);
  await load(`${url}-{lang}`, 'de', TEXT.de);
  const source = openSearchSource({ url: `${url}-{lang}` });
  expect([await source.coverage('en'), await source.coverage('de')]).toEqual([undefined, expect.anything()]);
});

it('serves nothing stale from the cache once the index has changed', async () => {
  const url = newIndex();
  const count = async () => {
    const { search, close } = await openResources({ search: ['opensearch'], sourceUrls: { opensearch: url } });
    return (await search.answer([phrase('fig')]).finally(close))[0]!.count;
  };
  await load(url, 'en', ['One fig.']);
  expect(await count()).toBe(1);
  await load(url, 'en', ['Another fig.']);
  expect(await count()).toBe(2);
});

it('refuses an index from a newer wordkin', async () => {
  const url = newIndex();
  await put(url, [{ wordkin_format: FORMAT + 1 }]);
  await expect(openSearchSource({ url }).coverage('en')).rejects.toMatchObject({ code: 'newer-format' });
});
