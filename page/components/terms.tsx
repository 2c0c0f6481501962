import { type ComponentChildren, Fragment, type Ref } from 'preact';
import { useImperativeHandle, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Result } from '../../lib/concept/result.ts';
import type { Desk } from '../state/use-corrections.ts';
import { judge, keyOf, type Row, type Verdict } from '../state/verdicts.ts';
import { CutLine, CutSlider } from './cut-off.tsx';
import { Icon } from './icon.tsx';
import { Keys } from './keys.tsx';
import { TermRow } from './term-row.tsx';
import { counted, useLanguageName } from './text.tsx';

interface Props {
  handle: Ref<{ reveal(term: string): void }>;
  result: Result;
  previous?: Result;
  rows: Row[];
  selected?: Row;
  /** Shown inside the selected row, where there is no room beside it. */
  detail?: ComponentChildren;
  cut: number;
  desk: Desk;
  /** The toolbar's buttons. */
  children: ComponentChildren;
  onCut(count: number): void;
  onSelect(term: string): void;
  onRun(): void;
  onWiden?(): void;
}

/** How many terms are shown past the cut-off, and then at each request for more. */
const PAST_CUT = 25;

export function Terms(props: Props) {
  const { handle, result, previous, rows, selected, cut, desk, onCut, onSelect } = props;
  const nameOf = useLanguageName();
  const [typed, setTyped] = useState('');
  const [past, setPast] = useState(PAST_CUT);
  const [said, setSaid] = useState('');
  const [focusRequests, setFocusRequests] = useState(0);
  const history = useRef<{ term: string; was?: Verdict }[]>([]);
  const list = useRef<HTMLOListElement>(null);

  const sought = keyOf(typed.trim());
  const matching = rows.filter(({ term }) =>
    [term.term, term.gloss ?? '', ...term.forms].some((text) => keyOf(text).includes(sought)),
  );
  const reach = Math.max(cut + past, (selected?.rank ?? 0) + 3);
  const shown = sought ? matching : rows.filter(({ rank = 0, kept }) => rank < reach || kept);
  const current = selected && shown.includes(selected) ? selected : shown[0];
  const isNew = sought && !rows.some(({ term }) => keyOf(term.term) === sought);
  const seenBefore = useMemo(
    () => previous && new Set(previous.terms.slice(0, previous.cutoff).map(({ term }) => term)),
    [previous],
  );

  function focus(term: string | undefined): void {
    if (term === undefined) return;
    onSelect(term);
    setFocusRequests((count) => count + 1);
  }
  function reveal(term: string): void {
    setTyped('');
    focus(term);
  }
  function decide(term: string, verdict: Verdict | undefined, was?: Verdict): void {
    history.current.push({ term, was });
    // An accepted term may have been typed in another form than the one that is listed.
    const forms = was ? (rows.find((row) => row.term.term === term)?.term.forms ?? []) : [];
    desk.change({ ...judge(term, verdict), forget: [term, ...forms] });
    setSaid(`${term} ${verdict ? `${verdict}ed` : 'unmarked'}`);
  }
  function undo(): void {
    const last = history.current.pop();
    if (!last) return;
    desk.change(judge(last.term, last.was));
    setSaid(`Undid ${last.term}`);
    reveal(last.term);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!current || event.altKey) return;
    const at = shown.indexOf(current);
    const move = (to: number): void => focus(shown[Math.max(0, Math.min(to, shown.length - 1))]?.term.term);
    const mark = (verdict: Verdict): void => {
      decide(current.term.term, verdict, current.verdict);
      move(at + 1);
    };
    const plain: Record<string, () => void> = {
      arrowdown: () => move(at + 1),
      j: () => move(at + 1),
      arrowup: () => move(at - 1),
      k: () => move(at - 1),
      home: () => move(0),
      end: () => move(shown.length),
      a: () => mark('accept'),
      r: () => mark('reject'),
      backspace: () => decide(current.term.term, undefined, current.verdict),
      u: undo,
      c: () => onCut((current.rank ?? -1) + 1),
      '/': () => document.getElementById('find-term')?.focus(),
    };
    const held: Record<string, () => void> = { z: undo, enter: props.onRun };
    // On a keyboard with no Latin letters, the key's place stands for its letter.
    const key = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace('Key', '');
    const action = (event.ctrlKey || event.metaKey ? held : plain)[key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action();
  }

  useImperativeHandle(handle, () => ({ reveal }));
  useLayoutEffect(() => {
    const row = list.current?.querySelector<HTMLElement>('[aria-current]');
    // After a run, the row that had the focus may be gone. Focus that has moved elsewhere is left there.
    if (focusRequests > 0 && document.activeElement === document.body) row?.focus({ preventScroll: true });
  }, [result]);
  useLayoutEffect(() => {
    const row = focusRequests > 0 ? list.current?.querySelector<HTMLElement>('[aria-current]') : undefined;
    row?.focus({ preventScroll: true });
    row?.scrollIntoView({ block: 'nearest' });
  }, [focusRequests]);

  return (
    <section class="card terms" aria-labelledby="terms-heading">
      <div class="toolbar">
        <header>
          <h2 id="terms-heading">
            {counted(rows.filter(({ kept }) => kept).length, `${nameOf(result.to).split(',')[0]} term`)}
          </h2>
          {props.children}
        </header>
        <CutSlider result={result} cut={cut} onCut={onCut} />
        <form
          class="entry"
          onSubmit={(event) => {
            event.preventDefault();
            if (!isNew || matching.length > 0) return focus(current?.term.term);
            decide(typed.trim(), 'accept');
            setTyped('');
          }}
        >
          <input
            id="find-term"
            type="search"
            aria-label="Find or add a term"
            placeholder="Find or add a term"
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            dir="auto"
            autocomplete="off"
          />
          {isNew && (
            <button
              type="button"
              onClick={() => {
                decide(typed.trim(), 'accept');
                reveal(typed.trim());
              }}
            >
              <Icon name="add" />
              Add
            </button>
          )}
        </form>
        {desk.error && (
          <p class="unsaved" role="alert">
            Your last correction was not saved. {desk.error}
          </p>
        )}
      </div>
      <p class="unseen" role="status">
        {said}
      </p>
      <ol ref={list} aria-labelledby="terms-heading" aria-describedby="keys" onKeyDown={onKeyDown}>
        {shown.map((row) => (
          <Fragment key={row.term.term}>
            {row.rank === cut && !sought && <CutLine />}
            <TermRow
              row={row}
              result={result}
              selected={row === current}
              fresh={Boolean(
                seenBefore && row.kept && !row.verdict && row.rank! < result.cutoff && !seenBefore.has(row.term.term),
              )}
              inline={props.detail}
              onSelect={() => onSelect(row.term.term)}
              onJudge={(verdict) => decide(row.term.term, verdict, row.verdict)}
            />
          </Fragment>
        ))}
      </ol>
      {shown.length === 0 && (
        <p class="end muted">{sought ? 'No term matches. Press Enter to add it.' : 'No terms.'}</p>
      )}
      {shown.length < matching.length && (
        <p class="end">
          <button type="button" onClick={() => setPast(reach - cut + 2 * PAST_CUT)}>
            Show more of the {matching.length - shown.length} left
          </button>
        </p>
      )}
      {shown.length === rows.length && props.onWiden && (
        <p class="end">
          <button type="button" onClick={props.onWiden}>
            Search more widely
          </button>
        </p>
      )}
      <Keys />
    </section>
  );
}
