import type { Concept } from '../../concept/concept.ts';
import { isFailure } from '../../concept/result.ts';
import type { Progress } from '../../expand/run.ts';
import type { FormatName, Outcome } from '../../formats/export/formats.ts';
import { sourcesOf } from '../../formats/export/results.ts';
import { warn } from './listing.ts';

import { progressBar } from './progress.ts';

/** Every concept of a batch may have the same kind of note. */
const NOTES_OF_A_KIND = 5;

/** These have no place for the sources and their licences. */
const UNCREDITED: FormatName[] = ['lucene', 'opensearch', 'elasticsearch', 'spacy'];

/** All that `expand` and `batch` say on standard error. */
export interface Reporter {
  readonly failed: number;
  note(message: string): void;
  /** Says what a live source is about to be asked, where that is slow or costs money. */
  cost(concept: Concept, progress: Progress): void;
  outcome(outcome: Outcome): void;
  progress(done: number): void;
  /** Wipes the progress bar, before anything is printed to the same terminal. */
  clear(): void;
  finish(): void;
}

export function createReporter(total: number, format: FormatName, quiet = false): Reporter {
  const bar = progressBar();
  const said = new Set<string>();
  const kinds = new Map<string, number>();
  const sources = new Set<string>();
  let [failed, unsaid] = [0, 0];
  const say = (message: string): void => {
    bar.clear();
    warn(message);
  };
  const about = ({ id, to }: Pick<Outcome, 'id' | 'to'>): string =>
    total > 1 && id ? `${id}${to ? ` (${to})` : ''}: ` : '';
  const note = (message: string, kind = message.slice(0, 12), prefix = ''): void => {
    if (quiet || said.has(message)) return;
    kinds.set(kind, (kinds.get(kind) ?? 0) + 1);
    if (total > 1 && kinds.get(kind)! > NOTES_OF_A_KIND) return void unsaid++;
    said.add(message);
    say(prefix + message);
  };
  return {
    get failed() {
      return failed;
    },
    note: (message) => note(message),
    cost(concept, { cost }) {
      if (cost) say(about(concept) + cost);
    },
    outcome(outcome) {
      if (isFailure(outcome)) {
        failed++;
        return say(about(outcome) + outcome.error.message);
      }
      for (const { code, message } of outcome.notes) note(message, code, about(outcome));
      if (outcome.partial) {
        const { length, 0: first } = outcome.partial;
        note(
          length === 1
            ? `The list may be incomplete, since a source failed: ${first}`
            : `The list may be incomplete, since ${length} queries or look-ups failed. The first: ${first}`,
          'partial',
          about(outcome),
        );
      }
      for (const source of sourcesOf([outcome])) sources.add(source);
    },
    progress(done) {
      if (!quiet && total > 1) bar.update('Expanding', done, total);
    },
    clear: () => bar.clear(),
    finish() {
      bar.clear();
      if (unsaid > 0) note(`${unsaid} more notes like these are not shown. The json formats hold them all.`);
      if (UNCREDITED.includes(format) && sources.size > 0) note(`Sources: ${[...sources].join('; ')}.`);
      if (failed > 0) say(`${failed} of ${total} concepts failed.`);
    },
  };
}
