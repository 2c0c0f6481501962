import { parentPort, workerData } from 'node:worker_threads';
import { InputError, reportError, WordkinError } from '../../common/errors.ts';
import { type RunOptions, run } from '../../expand/run.ts';
import { type OpenResources, openResources } from '../../sources/open.ts';
import type { Fault, FromThread, NamedSources, Task, ToThread } from './messages.ts';

interface Opened {
  stamp: string;
  resources: Promise<OpenResources>;
  users: number;
}

const sources: NamedSources = workerData;
const controllers = new Map<number, AbortController>();
const send = (message: FromThread): void => parentPort!.postMessage(message);
let latest: Opened | undefined;

parentPort!.on('message', async (message: ToThread) => {
  if (message === 'close') {
    await replace(undefined);
    return parentPort!.close();
  }
  const { id } = message;
  if ('cancel' in message) return controllers.get(id)?.abort();
  const controller = watching(message.cancelled);
  controllers.set(id, controller);
  try {
    const onProgress: RunOptions['onProgress'] = (progress) => send({ id, progress });
    send({ id, value: await perform(message.task, controller.signal, onProgress) });
  } catch (error) {
    send({ id, fault: faultOf(error) });
  } finally {
    controllers.delete(id);
  }
});

async function perform(task: Task, signal: AbortSignal, onProgress: RunOptions['onProgress']): Promise<unknown> {
  if ('tool' in task) {
    const { TOOLS } = await import('../api/tools.ts');
    return TOOLS.find(({ name }) => name === task.tool)!.run(task.request, sources, signal);
  }
  if (latest?.stamp !== task.stamp) void replace({ stamp: task.stamp, resources: openResources(sources), users: 0 });
  const opened = latest!;
  opened.users++;
  try {
    const resources = await opened.resources.catch((error) => {
      // The cause may be mended before the next concept.
      if (latest === opened) latest = undefined;
      throw error;
    });
    return await run(task.concept, resources, { signal, onProgress });
  } finally {
    opened.users--;
    await closeIfUnused(opened);
  }
}

function replace(next: Opened | undefined): Promise<void> {
  const previous = latest;
  latest = next;
  return closeIfUnused(previous);
}

async function closeIfUnused(opened: Opened | undefined): Promise<void> {
  if (opened && opened !== latest && opened.users === 0) (await opened.resources.catch(() => undefined))?.close();
}

/** Local queries never yield, so no message could stop them. They do ask the signal, which then reads the flag. */
function watching(cancelled: Int32Array): AbortController {
  const controller = new AbortController();
  controller.signal.throwIfAborted = function () {
    if (Atomics.load(cancelled, 0)) controller.abort();
    AbortSignal.prototype.throwIfAborted.call(this);
  };
  return controller;
}

function faultOf(error: unknown): Fault {
  const kind = error instanceof InputError ? 'input' : error instanceof WordkinError ? 'foreseen' : 'unforeseen';
  return { ...reportError(error), kind, stack: (error as Error)?.stack };
}
