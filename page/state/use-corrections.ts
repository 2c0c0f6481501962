import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Corrections } from '../../lib/sources/corrections/corrections.ts';
import { api, reportOf, type TypedSubject } from '../api.ts';
import { type Change, foresee, NONE } from './verdicts.ts';

export interface Desk {
  /** The name that they are kept under, if the concept has one. */
  id?: string;
  /** With the changes that are still on their way. */
  corrections: Corrections;
  saving: boolean;
  /** Why the last change was not saved. */
  error?: string;
  change(change: Change): void;
  /** Waits for every change to be saved, and reads what the server then has. */
  refresh(): Promise<Corrections>;
}

/** Shows each change at once, and saves them in order. One that fails to save is taken off the page again. */
export function useCorrections({ id, from, to, seeds }: TypedSubject): Desk {
  const [saved, setSaved] = useState(NONE);
  const [unsaved, setUnsaved] = useState<Change[]>([]);
  const [error, setError] = useState<string>();
  const saving = unsaved.length > 0;

  const actions = useMemo(() => {
    let last: Promise<unknown> = Promise.resolve();
    const inTurn = <Value>(step: () => Promise<Value>): Promise<Value> => {
      const turn = last.then(step);
      last = turn.catch(() => undefined);
      return turn;
    };
    return {
      change(change: Change): void {
        setUnsaved((waiting) => [...waiting, change]);
        void inTurn(async () => {
          try {
            setSaved(await api.correct({ id, from, to, seeds, ...change }));
            setError(undefined);
          } catch (cause) {
            setError(reportOf(cause).message);
          }
          setUnsaved((waiting) => waiting.slice(1));
        });
      },
      refresh: () =>
        inTurn(async () => {
          const [found] = await api.corrections({ id, from, to, seeds });
          // A concept that has just been named takes along what was saved for its seeds.
          const latest = id && found && !found.id ? await api.correct({ id, from, to, seeds }) : (found ?? NONE);
          setSaved(latest);
          return latest;
        }),
    };
  }, [id, from, to, seeds]);

  useEffect(() => {
    if (!saving) return;
    const hold = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', hold);
    return () => removeEventListener('beforeunload', hold);
  }, [saving]);

  const corrections = useMemo(() => unsaved.reduce(foresee, saved), [saved, unsaved]);
  return { id, corrections, saving, error, ...actions };
}
