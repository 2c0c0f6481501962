import { posix } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { type Unzipped, unzipSync, zipSync } from 'fflate';
import { InputError, quote } from '../../common/errors.ts';
import { LIMITS } from '../../common/limits.ts';
import { megabytes } from './bytes.ts';
import { findHeader, HEADER_ROWS } from './header.ts';
import type { RawRow, Shape } from './types.ts';

/** A workbook is unpacked in memory, where it takes several times its size. */
const WORKBOOK_BYTES = LIMITS.tableBytes / 8;

/** The parser fills in the whole rectangle, however empty. */
const WORKBOOK_CELLS = 10_000_000;

interface Sheet {
  name: string;
  rows: string[][];
}

export async function* workbookRows(
  bytes: AsyncIterable<Uint8Array>,
  name: string,
  shape: Shape,
  wanted?: string,
): AsyncGenerator<RawRow[]> {
  const sheets = await sheetsOf(await buffer(bytes), name);
  const names = (some: Sheet[]): string => some.map((sheet) => quote(sheet.name)).join(', ');
  const chosen =
    wanted === undefined
      ? sheetsWithTables(sheets, shape)
      : sheets.filter((sheet) => sheet.name.toLowerCase() === wanted.toLowerCase());
  if (chosen.length > 1) {
    throw new InputError('bad-file', `${name} has tables on the sheets ${names(chosen)}. Choose one with --sheet.`);
  }
  if (wanted !== undefined && !chosen[0]) {
    throw new InputError('bad-value', `${name} has no sheet ${quote(wanted)}, only ${names(sheets)}.`);
  }
  yield ((chosen[0] ?? sheets[0])?.rows ?? []).map((value, index) => ({ number: index + 1, unit: 'row', value }));
}

/** A sheet whose header names the columns goes before those that only have enough cells. */
function sheetsWithTables(sheets: Sheet[], shape: Shape): Sheet[] {
  const headers = sheets.map(({ rows }) => findHeader(rows.slice(0, HEADER_ROWS), shape));
  const anyNamed = headers.some((header) => header?.named);
  return sheets.filter((_, index) => (anyNamed ? headers[index]?.named : headers[index]));
}

export async function sheetsOf(zip: Buffer, name: string): Promise<Sheet[]> {
  try {
    let unpacked = 0;
    const parts = unzipSync(zip, {
      filter: ({ name: path, originalSize }) => {
        unpacked += originalSize;
        return unpacked <= WORKBOOK_BYTES && /\.(xml|rels)$/i.test(path);
      },
    });
    if (unpacked > WORKBOOK_BYTES) {
      throw new InputError(
        'limit',
        `${name} unpacks to over the limit of ${megabytes(WORKBOOK_BYTES)}. Save it as CSV.`,
      );
    }
    if (Object.values(parts).reduce((sum, xml) => sum + areaOf(xml), 0) > WORKBOOK_CELLS) {
      throw new InputError(
        'limit',
        `${name} spans over the limit of ${WORKBOOK_CELLS} cells. Delete any stray cell far from the table.`,
      );
    }
    const { default: readWorkbook } = await import('read-excel-file/universal');
    const sheets = await readWorkbook(zipSync(inUsualLayout(parts), { level: 0 }).buffer as ArrayBuffer);
    // A chart sheet has no data.
    return sheets.flatMap(({ sheet, data }) =>
      data ? { name: sheet, rows: data.map((cells) => cells.map(cellText)) } : [],
    );
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError('bad-file', `${name} is damaged, or is not an XLSX workbook. Save it as XLSX or CSV.`, {
      cause: error,
    });
  }
}

/** A package's relationships say where its parts are, but the parser looks for the workbook where Excel puts it. */
function inUsualLayout(unzipped: Unzipped): Unzipped {
  const parts = Object.fromEntries(
    Object.entries(unzipped).map(([path, part]) => [posix.join('/', path.replaceAll('\\', '/')).slice(1), part]),
  );
  const textOf = (path: string): string => new TextDecoder().decode(parts[path]);
  const relationship = /<[^<>]*\/officeDocument["'][^<>]*>/.exec(textOf('_rels/.rels'))?.[0] ?? '';
  const main = posix.join('/', /\sTarget=["']([^"']*)/.exec(relationship)?.[1] ?? 'xl/workbook.xml');
  const { dir, base } = posix.parse(main);
  const relationships = textOf(posix.join(dir, '_rels', `${base}.rels`).slice(1)).replace(
    /(?<=\sTarget=["'])[^"']*/g,
    (target) => posix.resolve(dir, target),
  );
  return {
    ...parts,
    'xl/workbook.xml': parts[main.slice(1)]!,
    'xl/_rels/workbook.xml.rels': Buffer.from(relationships),
  };
}

function areaOf(part: Uint8Array): number {
  const xml = Buffer.from(part).toString('latin1');
  if (!xml.includes('sheetData')) return 0;
  let [rows, columns] = [0, 1];
  for (const [, letters, row, empty] of xml.matchAll(/\sr=["']([A-Z]*)(\d+)["']([^<>]{0,80}\/>)?/g)) {
    rows = Math.max(rows, Number(row));
    if (!empty)
      columns = Math.max(
        columns,
        [...letters!].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
      );
  }
  return rows * columns;
}

function cellText(cell: unknown): string {
  return cell instanceof Date ? cell.toISOString().replace('T00:00:00.000Z', '') : String(cell ?? '');
}
