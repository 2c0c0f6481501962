import { randomBytes } from 'node:crypto';
import type { Status } from '../../lib/app/api/backend.ts';
import { digest } from '../../lib/app/api/jobs.ts';
import type { ErrorReport } from '../../lib/common/errors.ts';
import { secondsFromNow, updateItem } from '../aws/table.ts';

export const DAY = 86_400;

/** How long a job or batch can be asked after. The bucket's lifecycle rules keep their objects for longer. */
const KEPT_SECONDS = 14 * DAY;

/** What the job table holds of both concepts and batches. */
export interface RunRecord {
  /** Names the execution and its objects. An id can be used again once it has expired, and a run's name never is. */
  run: string;
  status: Status;
  startedAt: number;
  expires: number;
  error?: ErrorReport;
  /** Its event has been sent. */
  announced?: boolean;
}

/** The condition under which a run's record may change. Its values are `running` and `run`. */
export const STILL_RUNNING = '#status = :running AND #run = :run';

export function newRun(id: string, run = `${id}-${randomBytes(4).toString('hex')}`): RunRecord {
  return { run, status: 'running', startedAt: Date.now(), expires: secondsFromNow(KEPT_SECONDS) };
}

/** An execution that a schedule or a person started has a name of their choosing. */
export function idOf(run: string): string {
  return /^[0-9a-f]{32}-[0-9a-f]{8}$/.test(run) ? run.slice(0, 32) : digest(run);
}

/** Sets `fields` on a run that is still running. Undefined when it is not. */
export function updateRunning<Item>(key: string, run: string, fields: object): Promise<Item | undefined> {
  const names = Object.entries(fields).flatMap(([name, value]) => (value === undefined ? [] : name));
  return updateItem<Item>('JOB_TABLE', key, {
    update: `SET ${names.map((name) => `#${name} = :${name}`).join(', ')}`,
    when: STILL_RUNNING,
    values: { ...fields, running: 'running', run },
  });
}

export async function markAnnounced(key: string): Promise<void> {
  await updateItem('JOB_TABLE', key, { update: 'SET #announced = :yes', values: { yes: true } });
}

/** Step Functions' word that an execution was stopped is best effort, so a run that has outlived any is failed. */
export function unlessOverdue<Item extends RunRecord>(record: Item, days: number): Item {
  if (record.status !== 'running' || Date.now() < record.startedAt + days * DAY * 1000) return record;
  return { ...record, status: 'failed', error: { code: 'timeout', message: 'The execution never reported its end.' } };
}
