import { setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';
import type { RateLimit, RateLimiter } from './types.ts';

/** Keeps to rate limits within one process. */
export function memoryLimiter(): RateLimiter {
  const allowances = new Map<string, { queue: PQueue; restUntil: number }>();
  const allowanceOf = ({ name, requests, windowMs, inFlight }: RateLimit) => {
    const allowance = allowances.get(name) ?? {
      queue: new PQueue({ concurrency: inFlight, intervalCap: requests, interval: windowMs, strict: true }),
      restUntil: 0,
    };
    allowances.set(name, allowance);
    return allowance;
  };
  return {
    run(limit, request, signal) {
      const allowance = allowanceOf(limit);
      const rested = async () => {
        while (allowance.restUntil > Date.now()) await sleep(allowance.restUntil - Date.now(), undefined, { signal });
        return request();
      };
      return allowance.queue.add(rested, { signal });
    },
    pause(limit, milliseconds) {
      const allowance = allowanceOf(limit);
      allowance.restUntil = Math.max(allowance.restUntil, Date.now() + milliseconds);
    },
  };
}

export const processLimiter: RateLimiter = memoryLimiter();
