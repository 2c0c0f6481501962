import type { Credit } from '../../common/credit.ts';
import { InputError } from '../../common/errors.ts';
import { obtain } from '../../common/obtain.ts';
import { isFailure, type Result } from '../../concept/result.ts';
import type { LanguageTag } from '../../text/language.ts';
import { entriesOf, labelsOf } from './entries.ts';
import { byConcept, languageColumns, originOf } from './results.ts';
import type { ExportOptions, Outcome, Outcomes } from './types.ts';
import { type Cell, type Sheet, workbook } from './workbook.ts';

export async function* xlsx(outcomes: Outcomes, options: ExportOptions): AsyncGenerator<Uint8Array> {
  const held: Outcome[] = [];
  if (!options.languages) for await (const outcome of outcomes) held.push(outcome);
  const languages =
    options.languages ?? languageColumns(held.filter((outcome): outcome is Result => !isFailure(outcome)));
  const sources = new Map<string, Credit>();
  const notes = new Map<string, Cell[][]>();

  async function* noted(): AsyncGenerator<Outcome> {
    for await (const outcome of options.languages ? outcomes : held) {
      for (const { code, message } of isFailure(outcome) ? [{ ...outcome.error, code: 'failed' }] : outcome.notes) {
        obtain(notes, code, () => []).push([outcome.id ?? '', outcome.to ?? '', code, message]);
      }
      if (!isFailure(outcome))
        for (const credit of outcome.sources) sources.set(`${credit.name} ${credit.licence}`, credit);
      yield outcome;
    }
  }
  async function* terms(): AsyncGenerator<Cell[][]> {
    for await (const results of byConcept(noted())) yield memberRows(results, languages, options.counts);
  }
  function* later(rows: () => Cell[][]): Generator<Cell[][]> {
    for (const row of rows()) yield [row];
  }

  const columns = (widths: Record<string, number>): Sheet['columns'] =>
    Object.entries(widths).map(([heading, width]) => ({ heading, width }));
  yield* workbook([
    {
      name: 'Terms',
      columns: columns({
        id: 24,
        // Indonesian's code is the first column's heading.
        ...Object.fromEntries(languages.map((tag) => [tag === 'id' ? 'Indonesian' : tag, 22])),
        confidence: 12,
        origin: 18,
        ...(options.counts && { count: 10, documents: 12 }),
      }),
      rows: terms(),
    },
    {
      name: 'Notes',
      columns: columns({ id: 24, to: 8, kind: 18, note: 120 }),
      rows: later(() => [...notes.values()].flat()),
    },
    {
      name: 'Sources',
      columns: columns({ source: 50, licence: 30, url: 60 }),
      rows: later(() => [...sources.values()].map(({ name, licence, url = '' }) => [name, licence, url])),
    },
  ]);
}

/** A cell holds one term, so a member's synonyms take further rows. */
function memberRows(results: [Result, ...Result[]], languages: LanguageTag[], counts = false): Cell[][] {
  const [{ id, from }] = results;
  const missing = results.find(({ to }) => !languages.includes(to));
  if (missing) throw new InputError('bad-value', `The workbook's "languages" have no column for ${missing.to}.`);
  return entriesOf(results).flatMap((entry) => {
    const labels = labelsOf(entry, from);
    const depth = Math.max(...[...entry.terms.values()].map((terms) => terms.length));
    return Array.from({ length: depth }, (_, index) => {
      const found = [...entry.terms.values()].flatMap((terms) => terms[index] ?? []);
      return [
        id,
        ...languages.map((tag) => labels.get(tag)?.[entry.terms.has(tag) ? index : 0]?.term ?? ''),
        Math.max(...found.map((term) => term.confidence)),
        [...new Set(found.map(originOf))].join(', '),
        ...(counts ? [sumOf(found.map(({ count }) => count)), sumOf(found.map(({ documents }) => documents))] : []),
      ];
    });
  });
}

/** Blank where no language on the row has a corpus. */
function sumOf(numbers: (number | undefined)[]): Cell {
  const known = numbers.filter((number) => number !== undefined);
  return known.length > 0 ? known.reduce((sum, number) => sum + number) : '';
}
