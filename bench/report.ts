import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { homeFolder } from '../lib/platform/home.ts';

/** Set BENCH_NODE to run the command with another Node. */
const NODE = process.env.BENCH_NODE ?? process.execPath;
const MAIN = fileURLToPath(new URL('../dist/command/wordkin.cjs', import.meta.url));
const REPORT_USAGE = fileURLToPath(new URL('usage.cjs', import.meta.url));

export const row = (...cells: (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);

export function heading(...cells: string[]): void {
  console.log();
  row(...cells);
  row('---', ...cells.slice(1).map(() => '--:'));
}

export const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`;

export const median = (numbers: number[]): number => numbers.toSorted((a, b) => a - b)[numbers.length >> 1]!;

/** A folder that is removed at the end. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'wordkin-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A home with the corpora of `WORDKIN_HOME` and no caches. */
export function scratchHome(): string {
  const home = scratchFolder();
  symlinkSync(join(homeFolder(), 'corpora'), join(home, 'corpora'), 'junction');
  return home;
}

export const COSTS = ['Seconds', 'CPU seconds', 'Peak MB'];

export interface Cost {
  seconds: number;
  cpuSeconds: number;
  peakMegabytes: number;
}

/** Runs the built command. */
export function runCommand(home: string, ...args: string[]): Cost {
  const start = performance.now();
  const { status, stderr } = spawnSync(NODE, ['--require', REPORT_USAGE, MAIN, ...args], {
    env: { ...process.env, WORDKIN_HOME: home },
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
  });
  const seconds = (performance.now() - start) / 1e3;
  if (status !== 0) throw new Error(stderr);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trim().split('\n').at(-1)!);
  return { seconds, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, peakMegabytes: maxRSS / 1024 };
}

/** Runs the built command, and gives its `COSTS`. */
export function costOf(home: string, ...args: string[]): string[] {
  const { seconds, cpuSeconds, peakMegabytes } = runCommand(home, ...args);
  return [seconds.toFixed(1), cpuSeconds.toFixed(1), peakMegabytes.toFixed(0)];
}

/** Starts the built server on a free port. It ends with this process. */
export async function startServer(home: string): Promise<{ url: string; child: ChildProcess }> {
  const child = spawn(NODE, [MAIN, 'serve', '--port', '0'], {
    env: { ...process.env, WORDKIN_HOME: home },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  process.on('exit', () => child.kill());
  return { url: /http\S+/.exec(String(await once(child.stdout, 'data')))![0], child };
}
