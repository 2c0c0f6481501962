import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { homeFolder } from '../lib/home.ts';

const MAIN = fileURLToPath(new URL('../dist/command/wordkin.cjs', import.meta.url));
const REPORT_USAGE = `data:text/javascript,process.on('exit',()=>console.error(JSON.stringify(process.resourceUsage())))`;

export const row = (...cells: (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);

export function heading(...cells: string[]): void {
  console.log();
  row(...cells);
  row('---', ...cells.slice(1).map(() => '--:'));
}

export const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`;

/** A home with the corpora of `WORDKIN_HOME` and no caches, which is removed at the end. */
export function scratchHome(): string {
  const home = mkdtempSync(join(tmpdir(), 'wordkin-bench-'));
  symlinkSync(join(homeFolder(), 'corpora'), join(home, 'corpora'), 'junction');
  process.on('exit', () => rmSync(home, { recursive: true }));
  return home;
}

export const COSTS = ['Seconds', 'CPU seconds', 'Peak MB'];

/** Runs the built command, and gives its `COSTS`. Set BENCH_NODE to run it with another Node. */
export function costOf(home: string, ...args: string[]): string[] {
  const start = performance.now();
  const { status, stderr } = spawnSync(
    process.env.BENCH_NODE ?? process.execPath,
    ['--import', REPORT_USAGE, MAIN, ...args],
    {
      env: { ...process.env, WORDKIN_HOME: home },
      stdio: ['ignore', 'ignore', 'pipe'],
      encoding: 'utf8',
    },
  );
  if (status !== 0) throw new Error(stderr);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trim().split('\n').at(-1)!);
  const seconds = [(performance.now() - start) / 1e3, (userCPUTime + systemCPUTime) / 1e6];
  return [...seconds.map((each) => each.toFixed(1)), (maxRSS / 1024).toFixed(0)];
}
