import { InputError, quote } from '../../common/errors.ts';
import { obtain } from '../../common/obtain.ts';
import { oneLine } from '../../common/printable.ts';
import { type Change, changeOf } from '../../concept/changes.ts';
import type { Concept } from '../../concept/concept.ts';
import { type Failure, isFailure } from '../../concept/result.ts';
import { type Outcome, resolveFormat } from '../../formats/export/formats.ts';
import { nameOf } from '../../formats/input/bytes.ts';
import { readListedTerms } from '../../formats/input/lists/read.ts';
import type { OutputFlags } from './output-options.ts';
import { openRecords, RECORD_FORMATS } from './records.ts';
import type { Reporter } from './reporter.ts';

/** What `batch --since` does beside the batch. */
export interface Comparison {
  take(outcome: Outcome): void;
  /** Prints the changes, in the batch's order. */
  print(): Promise<void>;
}

const keyOf = (id: string | null, to?: string | null): string => `${to} ${oneLine(id ?? '')}`;

/** Reads the earlier results before any work is done, so the batch may write over them. */
export async function compareWith(
  path: string,
  concepts: (Concept | Failure)[],
  flags: OutputFlags,
  reporter: Reporter,
): Promise<Comparison> {
  const output = openRecords({ format: formatOfChanges(flags) }, []);
  const earlier = await readEarlier(path);
  const repeats = new Map<string, number>();
  for (const { id, to } of concepts) repeats.set(keyOf(id, to), (repeats.get(keyOf(id, to)) ?? 0) + 1);
  const changes = new Map<string, Change>();
  let [compared, passed] = [0, 0];
  return {
    take(outcome) {
      if (isFailure(outcome)) return;
      const key = keyOf(outcome.id, outcome.to);
      if (outcome.partial || repeats.get(key)! > 1) return void passed++;
      compared++;
      const change = changeOf(outcome, earlier.get(key));
      if (change) changes.set(key, change);
    },
    async print() {
      await output.write(
        concepts.flatMap(({ id, to }) => changes.get(keyOf(id, to)) ?? []),
        {
          columns: ['id', 'from', 'to', 'change', 'term'],
          rows: ({ id, from, to, gained, lost, ...change }) => [
            ...gained.map((term) => [id, from, to, change.new ? 'new' : 'gained', term]),
            ...lost.map((term) => [id, from, to, 'lost', term]),
          ],
        },
      );
      reporter.note(`Changed since ${nameOf(path)}: ${changes.size} of ${compared} lists.`);
      if (passed > 0) reporter.note(`Not compared, as they are incomplete or share an id: ${passed} more.`);
    },
  };
}

function formatOfChanges({ format = 'table', output = '-' }: OutputFlags): string {
  const name = resolveFormat(format);
  if (RECORD_FORMATS.includes(name)) return name;
  if (output !== '-') return 'table';
  throw new InputError(
    'bad-value',
    `--since cannot print its changes as ${quote(name)}. Give --output for the results.`,
  );
}

async function readEarlier(path: string): Promise<Map<string, string[]>> {
  const lists = new Map<string, string[]>();
  for (const { id, language, term, mayBeForm } of await readListedTerms(path)) {
    if (!language || mayBeForm) {
      throw new InputError(
        'bad-file',
        `${nameOf(path)} holds no results to compare with. Give those of an earlier batch, as JSON Lines, CSV or a workbook.`,
      );
    }
    obtain(lists, keyOf(id, language), () => []).push(term);
  }
  return lists;
}
