import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';

/** Starts the module `name`, which lies beside the module `from`, whether as source or compiled. */
export function startThread(name: string, from: string, workerData?: unknown): Worker {
  return new Worker(new URL(`./${name}${extname(from)}`, from), {
    workerData,
    // The caller's own flags, such as --eval, may be ones that a thread refuses.
    execArgv: [],
    // Left alone, V8 sizes its heap by the machine's memory.
    resourceLimits: { maxYoungGenerationSizeMb: 48, maxOldGenerationSizeMb: 256 },
  });
}
