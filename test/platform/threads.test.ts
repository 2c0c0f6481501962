import { afterEach, beforeEach, expect, test } from 'vitest';
import { InputError } from '../../lib/common/errors.ts';
import { openThreads } from '../../lib/platform/threads.ts';

let threads: ReturnType<typeof openThreads>;
beforeEach(() => {
  threads = openThreads(new URL('../support/thread-script.ts', import.meta.url), {
    size: 2,
    heap: { young: 8, old: 64 },
  });
});
afterEach(() => threads.close());

test('gives every message, in order, before the result', async () => {
  const messages = [];
  await threads.run('count', { onMessage: (message) => messages.push(message) });
  expect(messages).toEqual([...Array(500).keys()]);
});

test("keeps an error's class and code", async () => {
  await expect(threads.run('refuse')).rejects.toStrictEqual(new InputError('bad-value', 'No.'));
  await expect(threads.run('read')).rejects.toMatchObject({ code: 'ENOENT', syscall: 'open' });
});

test.each(['wait', 'spin'])('aborts a task that would %s for ever, and keeps its thread', async (job) => {
  const thread = await threads.run('count');
  const controller = new AbortController();
  const onMessage = () => controller.abort(new Error('Enough.'));
  await expect(threads.run(job, { signal: controller.signal, onMessage })).rejects.toThrow('Enough.');
  expect(await threads.run('count')).toBe(thread);
});

test('stops a task whose messages cannot be used', async () => {
  const onMessage = () => {
    throw new Error('The disk is full.');
  };
  await expect(threads.run('spin', { onMessage })).rejects.toThrow('disk is full');
});

test('runs a pinned task in the first thread while that is busy, and any other in the second', async () => {
  const first = await threads.run('count');
  const controller = new AbortController();
  const busy = threads.run('wait', { signal: controller.signal });
  expect(await threads.run('count')).not.toBe(first);
  expect(await threads.run('count', { pinned: true })).toBe(first);
  controller.abort();
  await expect(busy).rejects.toThrow('aborted');
});

test('replaces a thread that dies', async () => {
  await expect(threads.run('exit')).rejects.toThrow('exited');
  expect(await threads.run('count')).toBeGreaterThan(0);
});
