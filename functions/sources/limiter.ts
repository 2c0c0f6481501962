import { setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';
import { obtain } from '../../lib/common/obtain.ts';
import type { RateLimit, RateLimiter } from '../../lib/platform/http/types.ts';
import { getItem, updateItem } from '../aws/table.ts';

// A limit is shared out into lanes, one for each request that may be in flight. A lane carries one request at a
// time, at its share of the rate. One item holds the time at which each lane is next free.

type Lanes = Record<string, number | undefined>;

/** Longer than any request. The lane of a worker that died is free again after it. */
const LEASE_MS = 45_000;
const LOOK_AGAIN_MS = 200;

/** Of one worker's requests, only the first in line looks at the table. */
const queues = new Map<string, PQueue>();

const keyOf = ({ name }: RateLimit): string => `limit ${name}`;

/** Keeps all of a deployment's workers, together, within a source's limit. */
export const tableLimiter: RateLimiter = {
  async run(limit, request, signal) {
    const lanes = Math.min(limit.inFlight, limit.requests);
    const { lane, lease } = await obtain(queues, limit.name, () => new PQueue({ concurrency: 1 })).add(() =>
      takeLane(limit, lanes, signal),
    );
    const reply = request();
    const next = Date.now() + Math.ceil(limit.windowMs / Math.floor(limit.requests / lanes));
    try {
      return await reply;
    } finally {
      const release = { update: `SET #${lane} = :next`, when: `#${lane} = :lease`, values: { next, lease } };
      // If this fails the lease runs out, and the answer is worth more than the wait.
      await updateItem('CACHE_TABLE', keyOf(limit), release).catch(() => {});
    }
  },

  async pause(limit, milliseconds) {
    await updateItem('CACHE_TABLE', keyOf(limit), {
      update: 'SET #rest = :until',
      when: 'attribute_not_exists(#rest) OR #rest < :until',
      values: { until: Date.now() + milliseconds },
    });
  },
};

async function takeLane(
  limit: RateLimit,
  lanes: number,
  signal?: AbortSignal,
): Promise<{ lane: string; lease: number }> {
  const names = Array.from({ length: lanes }, (_, index) => `lane${index}`);
  for (;;) {
    signal?.throwIfAborted();
    const times = (await getItem<Lanes>('CACHE_TABLE', keyOf(limit))) ?? {};
    const now = Date.now();
    const freeAt = (name: string): number => Math.max(times[name] ?? 0, times.rest ?? 0);
    const free = names.filter((name) => freeAt(name) <= now);
    const lane = free[Math.floor(Math.random() * free.length)];
    if (lane) {
      const lease = now + LEASE_MS;
      const taken = await updateItem('CACHE_TABLE', keyOf(limit), {
        update: `SET #${lane} = :lease`,
        when: `(attribute_not_exists(#${lane}) OR #${lane} <= :now) AND (attribute_not_exists(#rest) OR #rest <= :now)`,
        values: { lease, now },
      });
      if (taken) return { lane, lease };
    } else {
      // A lane in use is freed long before its lease ends, so it is looked at again soon.
      const wait = Math.min(LOOK_AGAIN_MS, ...names.map((name) => freeAt(name) - now));
      const jitter = Math.random() * 20;
      await sleep(Math.max(wait, (times.rest ?? 0) - now) + jitter, undefined, { signal });
    }
  }
}
