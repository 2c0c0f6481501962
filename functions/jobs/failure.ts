import { type ErrorReport, InputError, reportError, WordkinError } from '../../lib/common/errors.ts';

/** What a `Catch` hands on. */
export interface Caught {
  Error: string;
  Cause?: string;
}

/** How an execution ended, from its own last state or from Step Functions' event about it. */
export interface Ending {
  run: string;
  caught?: Caught;
  /** From the event: `FAILED`, `TIMED_OUT` or `ABORTED`. */
  status?: string;
}

export interface Verdict {
  status: 'done' | 'failed' | 'cancelled';
  error?: ErrorReport;
  /** The request was at fault, which is no cause for an alarm. */
  refused?: boolean;
}

/** Input errors to the command's user, who owns the files and settings. An API caller can do nothing about them. */
const OPERATORS = /damaged|lexicon|newer-format|no-key/;

/** Only an error's name and message reach the state machine, which does not retry these two names. */
export function forMachine(error: Error): Error {
  if (!(error instanceof WordkinError)) return error;
  const report = { ...reportError(error), message: error.message.slice(0, 2000) };
  const refused = error instanceof InputError && !OPERATORS.test(error.code);
  return Object.assign(new Error(JSON.stringify(report)), { name: refused ? 'Refused' : 'Doomed' });
}

export function verdictOf({ caught, status }: Ending): Verdict {
  if (status === 'ABORTED') return { status: 'cancelled' };
  if (status) return failed('internal', `The execution ended as ${status}. Its history has the cause.`);
  if (!caught) return { status: 'done' };
  if (caught.Error === 'States.Timeout') return failed('timeout', 'A stage did not finish in the time allowed.');
  const message = messageOf(caught);
  if (!['Refused', 'Doomed'].includes(caught.Error)) return failed('internal', `${caught.Error}: ${message}`);
  return { status: 'failed', error: JSON.parse(message), refused: caught.Error === 'Refused' };
}

function failed(code: string, message: string): Verdict {
  return { status: 'failed', error: { code, message: message.slice(0, 2000) } };
}

/** A function's error comes as JSON, and a service's as text. */
function messageOf({ Cause = '' }: Caught): string {
  try {
    return JSON.parse(Cause).errorMessage ?? Cause;
  } catch {
    return Cause;
  }
}
