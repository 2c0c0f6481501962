import { existsSync, readdirSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openLocalSearch } from '../../../lib/sources/corpus/local-search.ts';
import { revise } from '../../../lib/sources/corpus/revision.ts';
import { whileLocked } from '../../../lib/sources/corpus/store.ts';
import { workspace } from './support.ts';

const { home, add, file, root } = workspace();
const cache = join(home, 'cache', 'wordnet-text-1');

async function look(where, options = {}) {
  const search = openLocalSearch(where, options);
  try {
    const [answer] = await search.answer([
      { language: 'en', match: { kind: 'listed', forms: ['silver'] }, snippets: 1 },
    ]);
    return { ...answer, ...(await search.coverage('en')) };
  } finally {
    search.close();
  }
}

it("indexes WordNet's definitions on first use, again when damaged, and gives way to a corpus", async () => {
  const [first, rival] = await Promise.all([look(home), look(home)]);
  expect(first).toMatchObject({ embedded: true, credits: [{ name: expect.stringContaining('WordNet') }] });
  expect(first.count).toBeGreaterThan(30);
  expect(rival).toEqual(first);

  const elsewhere = join(root, 'elsewhere');
  expect(await look(elsewhere, { embeddedIndex: cache })).toEqual(first);
  expect(existsSync(elsewhere)).toBe(false);

  truncateSync(
    join(
      cache,
      readdirSync(cache).find((name) => name.endsWith('.text')),
    ),
    5000,
  );
  expect(await look(home)).toEqual(first);

  await add(file('own.txt', 'gold, silver and tin'));
  const own = await look(home);
  expect([own.count, own.embedded]).toEqual([1, undefined]);
});

it('follows a rebuild by another process', async () => {
  const folder = join(workspace().home, 'prebuilt');
  const store = { folder, language: 'en' };
  const build = (text) =>
    whileLocked(store, {}, () =>
      revise(store, { afresh: true }, (revision) =>
        revision.add([[{ text, at: 1 }]], { credit: { name: 'Test', licence: 'CC0' } }),
      ),
    );
  const search = openLocalSearch(join(root, 'no-corpora'), { embeddedIndex: folder });
  await build('gold');
  await search.coverage('en');
  await build('silver');
  expect(
    await search.answer([{ language: 'en', match: { kind: 'phrase', term: 'silver' }, snippets: 0 }]),
  ).toMatchObject([{ count: 1 }]);
  search.close();
});

it('works when the home cannot be written', async () => {
  // Not even root can make a folder inside a file.
  expect(await look(join(file('a-file', ''), 'home'))).toMatchObject({ embedded: true });
});
