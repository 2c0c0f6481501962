import { quote } from '../../common/errors.ts';
import { nameOf, peek } from '../../formats/input/bytes.ts';
import { type ReadOptions, type Row, rowError, scanTable, type TableInput } from '../../formats/input/table.ts';
import { termsIn } from './cells.ts';
import { chooseColumns } from './columns.ts';
import { glossaryShape, type Settings } from './headings.ts';
import type { Pair } from './types.ts';

/** A block of a file's pairs, and the numbers of its rows that were left out, whole or in part. */
export interface Block {
  pairs: Pair[];
  skipped: number[];
}

/** The rows by which the columns are judged. */
export const SAMPLE = 200;

export async function* tablePairs(input: TableInput, settings: Settings, options: ReadOptions): AsyncGenerator<Block> {
  const table = scanTable(input, glossaryShape(settings), options);
  const { head, all } = await peek(table, (seen) => seen.flat().length >= SAMPLE);
  const sample = head.flat().slice(0, SAMPLE);
  if (sample.length === 0) return;
  for (const row of sample) checkRow(input, row);
  const { source, target, header } = chooseColumns(nameOf(input), sample, settings);
  for await (const rows of all) {
    const block: Block = { pairs: [], skipped: [] };
    for (const row of rows.filter(({ number }) => number !== header)) {
      checkRow(input, row);
      const [sources, targets] = [termsIn(row.cells[source]), termsIn(row.cells[target])];
      if (!sources.whole || !targets.whole) block.skipped.push(row.number);
      for (const a of sources.terms) for (const b of targets.terms) block.pairs.push([a, b]);
    }
    yield block;
  }
}

/** A separator inside brackets cuts a cell in two, and moves those after it under the wrong headings. */
function checkRow(input: TableInput, row: Row): void {
  if (row.fault) throw row.fault;
  const cells = row.unit === 'row' ? (Object.values(row.cells) as string[]) : [];
  const opened = cells.find((cell) => /[([][^()[\]]*$/.test(cell));
  if (opened && cells.some((cell) => cell !== opened && /^[^()[\]]*[)\]]/.test(cell))) {
    throw rowError(input, row, `${quote(opened)} is cut inside its brackets. Put quotes around the whole cell`);
  }
}
