import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Format } from '../api.ts';
import { addressOf, type Query, readCut } from '../state/address.ts';
import { type Desk, useCorrections } from '../state/use-corrections.ts';
import { useMedia } from '../state/use-media.ts';
import { type Finished, type Run, useRun } from '../state/use-run.ts';
import { countChanges, reviewed, rowsOf } from '../state/verdicts.ts';
import { CarryOver, CorrectionsCard } from './corrections.tsx';
import { Evidence, Patterns, Sources } from './evidence.tsx';
import { ExportMenu } from './export-menu.tsx';
import { GraphCard } from './graph.tsx';
import { Icon } from './icon.tsx';
import { Cancelled, Notes, Trouble } from './notices.tsx';
import { Seeds } from './seeds.tsx';
import { Skeleton, Stages } from './stages.tsx';
import { Terms } from './terms.tsx';
import { counted } from './text.tsx';

interface Props {
  query: Query;
  earlier?: Query;
  formats: Format[];
}

/** One concept: its run, and then its list. */
export function Review(props: Props) {
  const desk = useCorrections(props.query);
  const run = useRun(props.query, desk.refresh);
  const { running, error, finished } = run;
  return (
    <>
      <p class="unseen" role="status">
        {running ? 'Finding terms.' : finished && `Found ${counted(finished.result.cutoff, 'term')}.`}
      </p>
      {(running || finished) && <Stages run={run} />}
      {error && <Trouble error={error} onRetry={run.again} />}
      {finished && <Workspace {...props} {...finished} desk={desk} run={run} />}
      {!finished && !error && (running ? <Skeleton /> : <Cancelled onRetry={run.again} />)}
    </>
  );
}

function Workspace({
  query,
  earlier,
  formats,
  result,
  applied,
  previous,
  more,
  desk,
  run,
}: Props & Finished & { desk: Desk; run: Run }) {
  const [moved, setMoved] = useState(() => readCut(location.search));
  const [picked, setPicked] = useState<string>();
  const wide = useMedia('(min-width: 56rem)');
  const widest = useMedia('(min-width: 76rem)');
  const list = useRef<{ reveal(term: string): void }>(null);

  const cut = Math.min(moved ?? result.cutoff, result.terms.length);
  const rows = useMemo(() => rowsOf(result, desk.corrections, cut), [result, desk.corrections, cut]);
  const selected =
    rows.find(({ term }) => term.term === picked) ?? rows.find(({ term }) => term.role !== 'seed') ?? rows[0];
  const changes = countChanges(applied, desk.corrections);
  const reveal = (term: string): void => list.current?.reveal(term);

  useEffect(() => {
    // Browsers throttle changes to the address, and a slider makes many.
    const timer = setTimeout(() => history.replaceState(null, '', addressOf(query, moved)), 150);
    return () => clearTimeout(timer);
  }, [query, moved]);

  // It grows with each verdict, so it never stands above the list.
  const corrections = <CorrectionsCard desk={desk} language={result.to} />;
  const evidence = selected && <Evidence row={selected} result={result} onPick={reveal} />;
  return (
    <div class="review" aria-busy={run.running}>
      <div class="left">
        <Seeds
          result={result}
          corrections={desk.corrections}
          onChange={(change) => {
            desk.change(change);
            run.again();
          }}
        />
        {widest && corrections}
      </div>
      <div class="middle">
        <Notes result={result} />
        {earlier && <CarryOver earlier={earlier} result={result} desk={desk} onCarried={run.again} />}
        <Terms
          handle={list}
          result={result}
          previous={previous}
          rows={rows}
          selected={selected}
          detail={wide ? undefined : evidence}
          cut={cut}
          desk={desk}
          onCut={(count) => setMoved(count === result.cutoff ? undefined : count)}
          onSelect={setPicked}
          onRun={run.again}
          onWiden={more ? run.widen : undefined}
        >
          <button type="button" class={changes > 0 ? 'again primary' : 'again'} onClick={run.again}>
            <Icon name="again" />
            {run.running ? 'Running…' : 'Run again'}
            {changes > 0 && (
              <span class="count">
                {changes}
                <span class="unseen"> new corrections</span>
              </span>
            )}
          </button>
          <ExportMenu formats={formats} result={() => reviewed(result, rows)} />
        </Terms>
      </div>
      <div class="right">
        <GraphCard rows={rows} selected={selected?.term.term} onPick={reveal} />
        {wide && evidence && (
          <section class="card" aria-label="Evidence">
            {evidence}
          </section>
        )}
        {!widest && corrections}
        <Patterns result={result} />
        <Sources result={result} />
      </div>
    </div>
  );
}
