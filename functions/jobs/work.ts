import { deserialize, serialize } from 'node:v8';
import pMap from 'p-map';
import { deleteKeys, getBytes, listKeys, putBytes } from '../aws/bucket.ts';
import { runningJob } from './records.ts';

/** All that passes from state to state. The rest lies in the bucket, under the run's name. */
export interface Step {
  run: string;
  /** The mining round, from 1. Zero before mining. */
  round: number;
}

/**
 * A stage reads what earlier ones wrote and writes under a name of its own, so it is safe to repeat.
 * `job` is the job as a round ends, and `split` the job while that round's partitions are out.
 */
type Name = 'translated' | 'job' | 'split' | `${'answers' | 'partitions' | 'extractions'}-${number}`;

const folderOf = (run: string): string => `work/${run}/`;
const keyOf = ({ run, round }: Step, name: Name): string => `${folderOf(run)}${round}/${name}`;

/** Lists are bytes, which JSON has no good way to hold. */
export function save(step: Step, name: Name, value: unknown, options?: { once: boolean }): Promise<void> {
  return putBytes(keyOf(step, name), serialize(value), options);
}

export async function load<Value>(step: Step, name: Name): Promise<Value> {
  return deserialize(await getBytes(keyOf(step, name)));
}

/** The items of `kind-0`, `kind-1` and so on, in order. */
export async function loadParts<Item>(step: Step, kind: 'answers' | 'extractions', parts: number): Promise<Item[]> {
  const numbers = Array.from({ length: parts }, (_, part) => part);
  return (await pMap(numbers, (part) => load<Item[]>(step, `${kind}-${part}`), { concurrency: 16 })).flat() as Item[];
}

export function previous({ run, round }: Step): Step {
  return { run, round: round - 1 };
}

export async function sweep(run: string): Promise<void> {
  await deleteKeys(await listKeys(folderOf(run)));
}

/** Stopping an execution does not stop its functions, so each clears up what it may have written too late. */
export async function sweepIfEnded(run: string): Promise<void> {
  if (!(await runningJob(run))) await sweep(run);
}
