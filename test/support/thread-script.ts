import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { threadId } from 'node:worker_threads';
import { InputError } from '../../lib/common/errors.ts';
import { threadTask } from '../../lib/platform/threads.ts';

export default threadTask(async (job: string, { signal, send }) => {
  for (let count = 0; count < 500; count++) send(count);
  if (job === 'refuse') throw new InputError('bad-value', 'No.');
  if (job === 'read') readFileSync('/no/such/file');
  if (job === 'exit') process.exit(3);
  if (job === 'wait') await sleep(1e6, undefined, { signal });
  while (job === 'spin') signal.throwIfAborted();
  return threadId;
});
