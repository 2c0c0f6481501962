import { once } from 'node:events';
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import PQueue from 'p-queue';
import { InputError, WordkinError } from '../../common/errors.ts';
import type { Progress, RunOptions } from '../../expand/run.ts';
import type { Fault, FromThread, NamedSources, Task, ToThread } from './messages.ts';

export interface TaskOptions extends RunOptions {
  /** Waits until nothing else does. */
  background?: boolean;
}

export interface Pool {
  /** How many tasks run at once. */
  width: number;
  run<Value>(task: Task, options?: TaskOptions): Promise<Value>;
  close(): Promise<void>;
}

interface Running {
  resolve(value: unknown): void;
  reject(error: unknown): void;
  onProgress?: (progress: Progress) => void;
}

interface Thread {
  worker: Worker;
  tasks: Map<number, Running>;
}

const SCRIPT = new URL(`./thread${extname(import.meta.url)}`, import.meta.url);

/** A small ceiling makes V8 collect early, which keeps the whole process near what it needs. */
const HEAP = { maxYoungGenerationSizeMb: 18, maxOldGenerationSizeMb: 1024 };

/**
 * Runs tasks off the main thread. A cancelled task is asked to stop and its thread lives on, since ending a thread
 * inside a call to SQLite can bring the process down; that rules out the usual pool libraries.
 */
export function createPool(sources: NamedSources, size: number, tasksEach: number): Pool {
  const threads = new Set<Thread>();
  const queue = new PQueue({ concurrency: size * tasksEach });
  let lastId = 0;

  function start(): Thread {
    const worker = new Worker(SCRIPT, { workerData: sources, execArgv: [], resourceLimits: HEAP });
    const thread: Thread = { worker, tasks: new Map() };
    const lose = (error: unknown): void => {
      threads.delete(thread);
      for (const task of thread.tasks.values()) task.reject(error);
    };
    worker
      .on('message', (message: FromThread) => {
        const task = thread.tasks.get(message.id);
        if ('progress' in message) task?.onProgress?.(message.progress);
        else if ('value' in message) task?.resolve(message.value);
        else task?.reject(errorOf(message.fault));
      })
      .on('error', lose)
      .on('exit', () => lose(new Error('The thread ended before its work did.')));
    threads.add(thread);
    return thread;
  }

  async function dispatch(task: Task, { signal, onProgress }: RunOptions): Promise<unknown> {
    signal?.throwIfAborted();
    // Tools all go to the first thread, as their vectors are too large to load twice.
    const { worker, tasks } = [...threads].find((thread) => 'tool' in task || thread.tasks.size < tasksEach) ?? start();
    const [id, cancelled] = [++lastId, new Int32Array(new SharedArrayBuffer(4))];
    const cancel = (): void => {
      Atomics.store(cancelled, 0, 1);
      worker.postMessage({ id, cancel: true } satisfies ToThread);
    };
    signal?.addEventListener('abort', cancel);
    try {
      return await new Promise((resolve, reject) => {
        tasks.set(id, { resolve, reject, onProgress });
        worker.postMessage({ id, task, cancelled } satisfies ToThread);
      });
    } finally {
      tasks.delete(id);
      signal?.removeEventListener('abort', cancel);
    }
  }

  start();
  return {
    width: queue.concurrency,
    // The queue is not given the signal: it would free the task's place while the thread was still busy.
    run: <Value>(task: Task, options: TaskOptions = {}) =>
      queue.add(() => dispatch(task, options), { priority: options.background ? 0 : 1 }) as Promise<Value>,
    async close() {
      await queue.onIdle();
      for (const { worker } of threads) worker.postMessage('close' satisfies ToThread);
      await Promise.all([...threads].map(({ worker }) => once(worker, 'exit')));
    },
  };
}

function errorOf({ kind, code, message, stack }: Fault): Error {
  if (kind === 'unforeseen') return Object.assign(new Error(message), { stack });
  return new (kind === 'input' ? InputError : WordkinError)(code, message);
}
