import { parentPort, workerData } from 'node:worker_threads';
import { runJob } from './index-jobs.ts';
import type { FromThread } from './index-threads.ts';

const send = (message: FromThread, moved: ArrayBuffer[] = []): void => parentPort!.postMessage(message, moved);

try {
  runJob(workerData.job, workerData.stop, (block, number) =>
    send({ block, number }, [block.records.buffer, block.postings.buffer]),
  );
} catch (error) {
  // libsql's errors lose their message and code when thrown across threads.
  const { message, code } = error as NodeJS.ErrnoException;
  send({ message, code });
}
