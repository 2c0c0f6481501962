import PQueue from 'p-queue';
import type { Progress } from '../../expand/run.ts';
import { openThreads, scriptBeside } from '../../platform/threads.ts';
import type { NamedSources, Task } from './thread.ts';

export interface TaskOptions<Message = Progress> {
  signal?: AbortSignal;
  onProgress?: (progress: Message) => void;
  /** Waits until nothing else does. */
  background?: boolean;
  /** The batch whose cap on tokens a concept shares. */
  batch?: string;
}

export interface Workers {
  /** How many tasks run at once. */
  width: number;
  run<Value, Message = Progress>(task: Task, options?: TaskOptions<Message>): Promise<Value>;
  /** Later tasks get new threads. The old ones end, and with them their open files and word vectors. */
  renew(): void;
  close(): Promise<void>;
}

/** A small ceiling makes V8 collect early, which keeps the whole process near what it needs. */
const heap = { young: 18, old: 1024 };

/** Runs concepts and tools off the main thread. */
export function startWorkers(sources: NamedSources, size: number, tasksEach = 1): Workers {
  const script = scriptBeside(import.meta.url, 'thread');
  const open = () => openThreads<[Task, NamedSources], unknown, never>(script, { size, tasksEach, heap });
  let threads = open();
  const queue = new PQueue({ concurrency: size * tasksEach });
  return {
    width: queue.concurrency,
    run<Value, Message>(task: Task, { signal, onProgress, background }: TaskOptions<Message> = {}) {
      // Tools share one thread, as their vectors are too large to load twice.
      const start = () => threads.run([task, sources], { signal, onMessage: onProgress, pinned: 'tool' in task });
      // The queue is not given the signal: it would free the task's place while the thread was still busy.
      return queue.add(start, { priority: background ? 0 : 1 }) as Promise<Value>;
    },
    renew() {
      void threads.close();
      threads = open();
    },
    close: () => queue.onIdle().then(() => threads.close()),
  };
}
