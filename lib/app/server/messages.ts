import type { ErrorReport } from '../../common/errors.ts';
import type { Concept } from '../../concept/concept.ts';
import type { Progress } from '../../expand/run.ts';
import type { LookupName, SearchName, SourceOptions } from '../../sources/options.ts';

/** The source options that can be sent to a thread: names, and none of the caller's own objects. */
export interface NamedSources
  extends Omit<SourceOptions, 'search' | 'lookup' | 'cache' | 'limiter' | 'lexicon' | 'onNote'> {
  search?: SearchName[];
  lookup?: LookupName[];
  cache?: false;
}

/** `stamp` is the state of the home that the concept is to see. */
export type Task = { concept: Concept; stamp: string } | { tool: string; request: unknown };

export type ToThread =
  /** `cancelled` is shared memory, which a thread can read in the middle of work that never yields. */
  { id: number; task: Task; cancelled: Int32Array } | { id: number; cancel: true } | 'close';

/** An error's class does not survive the trip between threads. */
export interface Fault extends ErrorReport {
  kind: 'input' | 'foreseen' | 'unforeseen';
  stack?: string;
}

export type FromThread = { id: number } & ({ progress: Progress } | { value: unknown } | { fault: Fault });
