import { useEffect, useState } from 'preact/hooks';
import type { Result } from '../../lib/concept/result.ts';
import type { SavedCorrections } from '../../lib/sources/corrections/corrections.ts';
import { api } from '../api.ts';
import type { Query } from '../state/address.ts';
import type { Desk } from '../state/use-corrections.ts';
import { countChanges, judge, keyOf, NONE } from '../state/verdicts.ts';
import { Icon } from './icon.tsx';
import { counted, Word, Words } from './text.tsx';

const KINDS = [
  ['accept', 'Accepted'],
  ['reject', 'Rejected'],
] as const;

export function CorrectionsCard({
  desk: { id, corrections, saving, error, change },
  language,
}: {
  desk: Desk;
  language: string;
}) {
  const any = countChanges(NONE, corrections) > 0;
  return (
    <section class="card corrections" aria-labelledby="corrections-heading">
      <header>
        <h2 id="corrections-heading">Your corrections</h2>
        {any && !error && <span class="muted">{saving ? 'Saving…' : 'Saved'}</span>}
      </header>
      {!any && <p class="muted">What you accept, reject or overrule is saved, and applies to the command too.</p>}
      {id && (
        <p class="muted">
          Kept under the name <bdi>{id}</bdi>, whatever the seeds.
        </p>
      )}
      {any && !id && <p class="muted">To keep them when the seeds change, name the concept under Options.</p>}
      {corrections.senses.length > 0 && <p class="muted">{counted(corrections.senses.length, 'sense')} chosen</p>}
      {KINDS.map(
        ([verdict, title]) =>
          corrections[verdict].length > 0 && (
            <div key={verdict}>
              <h3>
                {title} <span class="muted">{corrections[verdict].length}</span>
              </h3>
              <ul class={`chips ${verdict}`}>
                {corrections[verdict].map((term) => (
                  <li key={term}>
                    <button
                      type="button"
                      aria-label={`Take back ${term}`}
                      onClick={() => change(judge(term, undefined))}
                    >
                      <Word text={term} lang={language} />
                      <Icon name="reject" />
                    </button>
                  </li>
                ))}
              </ul>
            </div>
          ),
      )}
    </section>
  );
}

interface CarryProps {
  earlier: Query;
  result: Result;
  desk: Desk;
  onCarried(): void;
}

/** Without a name, corrections belong to a set of seeds, so adding a seed would otherwise leave a morning's work behind. */
export function CarryOver({ earlier, result, desk, onCarried }: CarryProps) {
  const [found, setFound] = useState<SavedCorrections>();
  useEffect(() => {
    // If the earlier concept was refused, there is nothing to offer.
    api.corrections(earlier).then(
      ([saved]) => setFound(saved),
      () => undefined,
    );
  }, [earlier]);

  if (found?.from !== result.from || found.to !== result.to || countChanges(NONE, desk.corrections) > 0) return null;
  const seeds = new Set(result.translations.map(({ seed }) => keyOf(seed)));
  const shared = found.seeds.filter((seed) => seeds.has(keyOf(seed))).length;
  const { accept, reject } = found;
  const senses = found.senses.filter(({ seed }) => seeds.has(keyOf(seed)));
  const count = accept.length + reject.length + senses.length;
  if (shared === 0 || count === 0 || (shared === seeds.size && shared === found.seeds.length)) return null;
  const carry = (): void => {
    desk.change({ accept, reject, senses });
    setFound(undefined);
    onCarried();
  };
  return (
    <div class="card offer">
      <p>
        You made {counted(count, 'correction')} for <Words words={found.seeds} lang={found.from} />.
      </p>
      <button type="button" onClick={carry}>
        Use here too
      </button>
    </div>
  );
}
