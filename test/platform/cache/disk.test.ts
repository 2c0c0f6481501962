import { cpSync, mkdtempSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { expect, it } from 'vitest';
import { openDiskCache } from '../../../lib/platform/cache/disk.ts';

const newHome = () => mkdtempSync(join(process.env.WORDKIN_HOME!, 'home-'));
const fileIn = (home: string) => join(home, 'cache', 'answers.sqlite');

it('shares values between two that have it open, until they expire', async () => {
  const home = newHome();
  await openDiskCache(home).set([
    ['kept', { snippets: ['a\0"b'] }],
    ['none', []],
  ]);
  await openDiskCache(home, { lifetimeMs: -1 }).set([['expired', 1]]);
  expect(await openDiskCache(home).get(['expired', 'kept', 'none', 'absent'])).toEqual([
    undefined,
    { snippets: ['a\0"b'] },
    [],
    undefined,
  ]);
});

it('drops the oldest entries to keep to its size', async () => {
  const home = newHome();
  const cache = openDiskCache(home, { maxBytes: 200_000 });
  for (let at = 0; at < 60; at++) await cache.set([[`key ${at}`, 'x'.repeat(20_000)]]);
  expect((await cache.get(['key 0', 'key 59'])).map(Boolean)).toEqual([false, true]);
  expect(statSync(fileIn(home)).size).toBeLessThan(300_000);
});

it('starts afresh when its file is cut short', async () => {
  const home = newHome();
  const cache = openDiskCache(home);
  await cache.set([['key', 'x'.repeat(50_000)]]);
  cache.close();
  truncateSync(fileIn(home), 20_000);
  expect(await cache.get(['key'])).toEqual([undefined]);
  await cache.set([['key', 2]]);
  expect(await cache.get(['key'])).toEqual([2]);
});

it('fails no job when it cannot be written', async () => {
  const home = newHome();
  writeFileSync(join(home, 'cache'), '');
  await openDiskCache(home).set([['key', 1]]);
  expect(await openDiskCache(home).get(['key'])).toEqual([undefined]);
});

it('opens format 1, and refuses a newer one', async () => {
  const home = newHome();
  cpSync('test/fixtures/formats/cache-1.sqlite', fileIn(home));
  expect(await openDiskCache(home).get(['sample'])).toEqual([{ count: 1, snippets: ['figs and dates'] }]);
  new Libsql(fileIn(home)).exec('PRAGMA user_version = 2');
  await expect(openDiskCache(home).get(['sample'])).rejects.toMatchObject({ code: 'newer-format' });
});
