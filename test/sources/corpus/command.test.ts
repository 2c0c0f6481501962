import { gzipSync } from 'node:zlib';
import { expect, it, onTestFinished, vi } from 'vitest';
import { formatBytes, progressBar } from '../../../lib/app/cli/progress.ts';
import { loopback } from '../../support/loopback.ts';
import { workspace } from './support.ts';

it('adds from standard input, lists and removes', async () => {
  const { start, count } = workspace('de');
  const { child, ended } = start([
    'add',
    '--lang',
    'German',
    '--name',
    'Bäume',
    '--licence',
    'CC0',
    '--field',
    'body',
    '-',
  ]);
  child.stdin.end(gzipSync('{"body":"Eiche"}\n{"body":"Ulme"}\n'));
  expect(await ended).toMatchObject({ status: 0, stdout: 'Added 1 file: 2 documents, 1 kB. Found 0 lists.\n' });
  expect((await start(['list']).ended).stdout).toMatch(/\nde +Bäume +1 +2 +1 kB +CC0\n$/);
  expect((await start(['remove', 'Bäume']).ended).status).toBe(0);
  expect(await count('Eiche')).toBe(0);
});

it('loads OpenSearch instead when it is named', async () => {
  const server = await loopback(() => ({ json: { acknowledged: true, errors: false } }));
  onTestFinished(server.close);
  const { start, file, count } = workspace();
  const source = ['--search', 'opensearch', '--source-url', `opensearch=${server.url}/trees`];
  const result = await start(['add', '--lang', 'en', ...source, '--licence', 'CC0', file('a.txt', 'An oak')]).ended;
  expect(result).toMatchObject({ status: 0, stdout: 'Added 1 file: 1 document, 1 kB. Found 0 lists.\n' });
  expect(server.requests.find(({ url }) => url.pathname === '/trees/_bulk').body).toMatch(/An oak.*a\.txt.*CC0/s);
  expect(await count('oak')).toBe(0);
});

it.each([
  [['add', '--lang', 'en', 'nowhere.txt'], /"nowhere.txt": no such file/],
  [['remove', '--all'], /--lang/],
  [['download', 'en', '--size', 'big'], /50MB/],
])('refuses %j in one line', async (args, message) => {
  const { status, stderr } = await workspace().start([...args]).ended;
  expect([status, stderr.split('\n').length]).toEqual([2, 2]);
  expect(stderr).toMatch(message);
});

it.each([
  [true, ['\r\x1b[Kreading ██████░░░░░░░░░░░░░░░░░░ 1.0 MB of 4.0 MB', '\r\x1b[K']],
  [false, ['reading 1.0 MB of 4.0 MB\n']],
])('draws progress sparingly when isTTY is %s', (isTTY, expected) => {
  vi.useFakeTimers();
  const written = [];
  const bar = progressBar({ format: formatBytes, stream: { isTTY, columns: 80, write: (text) => written.push(text) } });
  vi.advanceTimersByTime(10_000);
  bar.update('reading', 1e6, 4e6);
  bar.update('reading', 2e6, 4e6);
  bar.clear();
  vi.useRealTimers();
  expect(written).toEqual(expected);
});
