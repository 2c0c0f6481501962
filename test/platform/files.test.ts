import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { openJournal } from '../../lib/app/cli/journal.ts';
import { contextVectors } from '../../lib/compare/similar/open.ts';
import { addDictionary, saveCorrections } from '../../lib/index.ts';
import { openDiskCache } from '../../lib/platform/cache/disk.ts';
import { withDraft } from '../../lib/platform/files.ts';
import { withLock } from '../../lib/platform/lock.ts';
import { indexed, MAIN, workspace } from '../sources/corpus/support.ts';

/** Starts a process that calls `name` of a module of lib/platform, and never leaves it. */
async function stuckIn(module, name, folder) {
  const script = `const { ${name} } = await import('./lib/platform/${module}.ts');
    await ${name}(process.argv[1], () => new Promise(() => { console.log(); setInterval(() => {}, 1000); }));`;
  const child = spawn(process.execPath, ['--input-type=module', '-e', script, folder]);
  await once(child.stdout, 'data');
  return child;
}

it('leaves a file as it was, and no draft, when writing fails', async () => {
  const { root, file } = workspace();
  const path = file('out', 'mine');
  await expect(withDraft(root, () => Promise.reject(new Error('Failed')))).rejects.toThrow('Failed');
  expect([readdirSync(root), readFileSync(path, 'utf8')]).toEqual([['out'], 'mine']);
});

it.each(['SIGINT', 'SIGTERM'] as const)('removes a draft on %s, and still ends by that signal', async (signal) => {
  const { root } = workspace();
  const child = await stuckIn('files', 'withDraft', root);
  expect(readdirSync(root).length).toBe(1);
  child.kill(signal);
  expect([await once(child, 'exit'), readdirSync(root)]).toEqual([[null, signal], []]);
});

it('gives up a lock when its holder is killed', async () => {
  const { root } = workspace();
  const child = await stuckIn('lock', 'withLock', root);
  expect(await withLock(root, async () => child.killed, { onWait: () => child.kill('SIGKILL') })).toBe(true);
});

it('keeps all that it stores from other users', async () => {
  const umask = process.umask(0o022);
  onTestFinished(() => void process.umask(umask));
  const { home, file, count } = await indexed('de', ['Eiche und Ulme']);
  await count('Eiche');
  await contextVectors('de', { home });
  await addDictionary(file('words.tsv', 'oak\tEiche'), { from: 'en', to: 'de', home });
  saveCorrections({ from: 'en', to: 'de', seeds: ['oak'], accept: ['Ulme'] }, { home });
  const cache = openDiskCache(home);
  await cache.set([['key', 1]]);
  cache.close();
  const journal = openJournal(join(home, 'out'), { parts: [], firstParts: () => undefined });
  const names = ['.', ...readdirSync(home, { recursive: true, encoding: 'utf8' })];
  expect(names.length).toBeGreaterThan(20);
  expect(names.filter((name) => statSync(join(home, name)).mode & 0o077)).toEqual([]);
  journal.close();
});

it.runIf(process.platform === 'linux')('closes an existing default home, and leaves a chosen one alone', () => {
  const { root } = workspace();
  const home = join(root, 'wordkin');
  mkdirSync(home);
  chmodSync(home, 0o755);
  const modeAfter = (WORDKIN_HOME) => {
    execFileSync(process.execPath, [MAIN, 'languages'], { env: { XDG_DATA_HOME: root, WORDKIN_HOME } });
    return statSync(home).mode & 0o777;
  };
  expect([modeAfter(home), modeAfter('')]).toEqual([0o755, 0o700]);
});
