import { startThread } from '../thread.ts';
import { type IndexJob, type OnBlock, runJob } from './index-jobs.ts';
import type { ListBlock } from './list-index.ts';

export type FromThread = { block: ListBlock; number: number } | { message: string; code: string | undefined };

/** Less text than this is indexed in less time than a thread takes to start. */
const THREAD_BYTES = 500_000;

/** Runs a job in that many threads, and returns once all have ended. */
export async function runInThreads(
  job: IndexJob,
  threads: number,
  signal: AbortSignal | undefined,
  onBlock: OnBlock = () => {},
): Promise<void> {
  signal?.throwIfAborted();
  const stop = new Int32Array(new SharedArrayBuffer(4));
  if (job.bytes < THREAD_BYTES) return runJob(job, stop, onBlock);

  // A thread is asked to stop, as ending it inside a call to SQLite could bring the process down.
  const failures: unknown[] = [];
  const fail = (error: unknown): void => {
    failures.push(error);
    Atomics.store(stop, 0, 1);
  };
  const abort = (): void => fail(signal!.reason);
  const receive = (sent: FromThread): void => {
    try {
      if ('message' in sent) throw Object.assign(new Error(), sent);
      if (failures.length === 0) onBlock(sent.block, sent.number);
    } catch (error) {
      fail(error);
    }
  };
  const run = (): Promise<unknown> =>
    new Promise((resolve) => {
      startThread('index-worker', import.meta.url, { job, stop })
        .on('message', receive)
        .on('error', fail)
        .on('exit', resolve);
    });

  signal?.addEventListener('abort', abort);
  await Promise.all(Array.from({ length: threads }, run));
  signal?.removeEventListener('abort', abort);
  if (failures.length > 0) throw failures[0];
}
