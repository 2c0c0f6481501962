import { existsSync } from 'node:fs';
import { openThreads, scriptBeside } from '../../../platform/threads.ts';
import { type IndexJob, type NumberedBlock, runJob } from './index-jobs.ts';

/** Less text than this is indexed in less time than a thread takes to start. */
const THREAD_BYTES = 500_000;

/** Runs a job in that many threads, and returns once all have ended. */
export async function runInThreads(
  job: IndexJob,
  size: number,
  signal: AbortSignal = new AbortController().signal,
  onMessage: (block: NumberedBlock) => void = () => {},
): Promise<void> {
  const script = scriptBeside(import.meta.url, 'index-jobs');
  // A bundle has no script to start a thread from.
  if (job.bytes < THREAD_BYTES || !existsSync(script)) return runJob(job, { signal, send: onMessage });
  // Positions are indexed while a concept holds its own data, and make little garbage.
  const heap = job.kind === 'positions' ? { young: 6, old: 192 } : { young: 48, old: 256 };
  const threads = openThreads<IndexJob, void, NumberedBlock>(script, { size, heap });
  await Promise.all(Array.from({ length: size }, () => threads.run(job, { signal, onMessage }))).finally(threads.close);
}
