import { createHash, randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from 'hono';
import { quote } from '../../common/errors.ts';
import type { Status } from './backend.ts';
import { RequestError } from './problem.ts';

/** Under the 30 seconds after which API Gateway gives up on a request. */
const LONGEST_WAIT_SECONDS = 25;

export const IDEMPOTENCY_HEADER = {
  'Idempotency-Key': 'Any unique text. A repeat of the request with the same key gets the same job.',
};
export const WAIT_HEADER = {
  Prefer: `\`wait=N\` holds the reply until the job ends, for up to N seconds (at most ${LONGEST_WAIT_SECONDS}).`,
};

export function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 32);
}

/** The id comes from the idempotency key, so a repeat finds its job without a table of keys. */
export function newJobId({ req }: Context, kind: string): string {
  const key = req.header('Idempotency-Key')?.replace(/^"(.*)"$/, '$1');
  return key ? digest([kind, key]) : randomBytes(16).toString('hex');
}

export function keyReused(): RequestError {
  return new RequestError(422, 'idempotency-key-reused', 'That Idempotency-Key was sent with a different request.');
}

/** Reads the job that the path names. No backend sees an id that the API could not have given out. */
export async function findJob<Job>({ req }: Context, read: (id: string) => Promise<Job | undefined>): Promise<Job> {
  const id = req.param('id') ?? '';
  const job = /^[0-9a-f]{32}$/.test(id) ? await read(id) : undefined;
  if (!job) throw new RequestError(404, 'not-found', `There is no job ${quote(id)}. It may have expired.`);
  return job;
}

/** Honours `Prefer: wait=N` (RFC 7240). */
export async function awaitEnd<Job extends { id: string; status: Status }>(
  context: Context,
  job: Job,
  read: (id: string) => Promise<Job | undefined>,
): Promise<Job> {
  const asked = /(?:^|,)\s*wait\s*(?:=\s*"?(\d+)"?\s*)?(?:[;,]|$)/i.exec(context.req.header('Prefer') ?? '');
  if (!asked) return job;
  const seconds = Math.min(Number(asked[1] ?? Infinity), LONGEST_WAIT_SECONDS);
  context.header('Preference-Applied', `wait=${seconds}`);
  const deadline = Date.now() + seconds * 1000;
  for (let pause = 5; job.status === 'running' && Date.now() < deadline; pause = Math.min(pause * 1.3, 500)) {
    if (context.req.raw.signal.aborted) break;
    await sleep(Math.min(pause, deadline - Date.now()));
    job = (await read(job.id)) ?? job;
  }
  return job;
}

/** The reply to a POST: 202 while the job runs. */
export function accepted(context: Context, collection: string, job: { id: string; status: Status }): Response {
  context.header('Location', `${collection}/${job.id}`);
  return context.json(job, job.status === 'running' ? 202 : 200);
}

export function requireDone({ status }: { status: Status }): void {
  if (status !== 'done')
    throw new RequestError(409, 'no-result', `There is no result to export: the job is ${status}.`);
}
