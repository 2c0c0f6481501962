import type { Result } from '../../lib/concept/result.ts';
import type { Stage } from '../../lib/expand/types.ts';
import type { Run } from '../state/use-run.ts';
import { counted } from './text.tsx';

const STAGES: Record<Stage, string> = {
  translate: 'Translate',
  count: 'Count',
  'choose-senses': 'Choose senses',
  mine: 'Mine',
  partition: 'Partition',
  extract: 'Extract',
  merge: 'Merge',
};

export function Stages({ run: { running, job, finished, cancel } }: { run: Run }) {
  const reached = running ? Object.keys(STAGES).indexOf(job?.stage ?? 'translate') : Infinity;
  const { round = 0, queries = 0 } = job?.progress ?? {};
  const doing = [round > 0 && `Round ${round}`, queries > 0 && counted(queries, 'query', 'queries')].filter(Boolean);
  return (
    <section class={running ? 'stages running' : 'stages'} aria-label="Progress">
      <ol>
        {Object.values(STAGES).map((name, index) => (
          <li key={name} class={index < reached ? 'passed' : ''} aria-current={index === reached ? 'step' : undefined}>
            <span>{name}</span>
          </li>
        ))}
      </ol>
      <p>{running ? doing.join(' · ') : finished && accountOf(finished.result)}</p>
      {running && (
        <button type="button" class="small" onClick={cancel}>
          Cancel
        </button>
      )}
    </section>
  );
}

function accountOf({ spent }: Result): string {
  return [
    counted(spent.queries, 'query', 'queries'),
    counted(spent.snippets, 'snippet'),
    counted(spent.rounds, 'round'),
    `${(spent.milliseconds / 1000).toFixed(2)} s`,
  ].join(' · ');
}

/** The shape of the list to come. */
export function Skeleton() {
  const lines = (count: number) => Array.from({ length: count }, (_, index) => <div key={index} class="bone" />);
  return (
    <div class="review skeleton" aria-hidden="true">
      <div class="card left">{lines(3)}</div>
      <div class="card terms">{lines(9)}</div>
      <div class="card right">{lines(5)}</div>
    </div>
  );
}
