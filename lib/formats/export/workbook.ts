import { Zip, ZipDeflate } from 'fflate';
import { XML_DECLARATION, xmlText } from './xml.ts';

export type Cell = string | number;

export interface Sheet {
  name: string;
  columns: { heading: string; width: number }[];
  /** In blocks. They are read only once the sheets before this one are written. */
  rows: Iterable<Cell[][]> | AsyncIterable<Cell[][]>;
}

/** Excel's limits. */
const SHEET_ROWS = 1_048_576;
const CELL_CHARACTERS = 32_767;
const CUT = '… (cut to fit the cell)';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

/** Style 1 is text, which stays text when it is edited, and style 2 a heading. */
const STYLES = `<styleSheet ${MAIN}><fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts><fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills><borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs><cellXfs count="3"><xf xfId="0"/><xf xfId="0" numFmtId="49" applyNumberFormat="1"/><xf xfId="0" fontId="1" applyFont="1"/></cellXfs><cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`;

/** Streams an XLSX file, where the light libraries hold every row. A full sheet runs on into "Name 2". */
export async function* workbook(sheets: Sheet[]): AsyncGenerator<Uint8Array> {
  const output: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    output.push(chunk);
  });
  const start = (path: string): ((xml: string, last?: boolean) => void) => {
    const part = new ZipDeflate(path, { level: 3 });
    // A fixed date makes the same results the same bytes.
    part.mtime = new Date(2000, 0);
    zip.add(part);
    part.push(Buffer.from(XML_DECLARATION));
    return (xml, last) => part.push(Buffer.from(xml), last);
  };
  const names: string[] = [];
  for (const { name, columns, rows } of sheets) {
    let [page, count] = [0, 0];
    const open = (): ReturnType<typeof start> => {
      names.push(++page === 1 ? name : `${name} ${page}`);
      const write = start(`xl/worksheets/sheet${names.length}.xml`);
      write(sheetOpening(columns));
      count = 1;
      return write;
    };
    let write = open();
    for await (const block of rows) {
      if (count + block.length > SHEET_ROWS) {
        write('</sheetData></worksheet>', true);
        write = open();
      }
      write(block.map((cells) => rowXml(cells, ++count, 1)).join(''));
      yield* output.splice(0);
    }
    write('</sheetData></worksheet>', true);
  }
  for (const [path, xml] of Object.entries(fixedParts(names))) start(path)(xml, true);
  zip.end();
  yield* output;
}

function sheetOpening(columns: Sheet['columns']): string {
  const frozen =
    '<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>';
  const widths = columns.map(
    ({ width }, index) => `<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1"/>`,
  );
  return `<worksheet ${MAIN}>${frozen}<cols>${widths.join('')}</cols><sheetData>${rowXml(
    columns.map(({ heading }) => heading),
    1,
    2,
  )}`;
}

function rowXml(cells: Cell[], row: number, style: number): string {
  const xml = cells.map((cell, index) => {
    const place = `r="${columnName(index)}${row}"`;
    if (typeof cell === 'number') return `<c ${place}><v>${cell}</v></c>`;
    const fitting = cell.length > CELL_CHARACTERS ? cell.slice(0, CELL_CHARACTERS - CUT.length) + CUT : cell;
    // Excel reads _x0041_ as "A".
    const text = xmlText(fitting).replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
    return text && `<c ${place} s="${style}" t="inlineStr"><is><t>${text}</t></is></c>`;
  });
  return `<row r="${row}">${xml.join('')}</row>`;
}

function columnName(index: number): string {
  return (index >= 26 ? columnName(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}

function fixedParts(names: string[]): Record<string, string> {
  const parts = [
    ...names.map((_, index) => ['worksheet', `worksheets/sheet${index + 1}.xml`]),
    ['styles', 'styles.xml'],
  ];
  const relations = (targets: string[][]): string =>
    `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${targets
      .map(([type, path], index) => `<Relationship Id="rId${index + 1}" Type="${RELATIONS}/${type}" Target="${path}"/>`)
      .join('')}</Relationships>`;
  const types = [['sheet.main', 'workbook.xml'], ...parts].map(
    ([type, path]) =>
      `<Override PartName="/xl/${path}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`,
  );
  const sheets = names.map(
    (name, index) => `<sheet name="${xmlText(name)}" sheetId="${index + 1}" r:id="rId${index + 1}"/>`,
  );
  return {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${types.join('')}</Types>`,
    '_rels/.rels': relations([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${sheets.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relations(parts),
    'xl/styles.xml': STYLES,
  };
}
