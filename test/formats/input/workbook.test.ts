import { utils, write } from '@e965/xlsx';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readTable } from '../../../lib/formats/input/table.ts';

const sheet = utils.aoa_to_sheet([['seeds'], ['Föhre']]);
const PARTS = unzipSync(write(utils.book_new(sheet, 'Trees'), { type: 'buffer', bookType: 'xlsx', bookSST: true }));
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function repacked(rename, edit = rename, more = {}) {
  const parts = Object.entries(PARTS).map(([path, part]) => [rename(path), strToU8(edit(strFromU8(part)))]);
  return zipSync({ ...Object.fromEntries(parts), ...more });
}

const same = (text) => text;
const withChart = (xml) =>
  xml
    .replace('<sheets>', '<sheets><sheet name="Chart" sheetId="9" r:id="chart"/>')
    .replace(
      /(?=<Relationship [^>]*\/worksheet")/,
      `<Relationship Id="chart" Type="${RELATIONS}/chartsheet" Target="chartsheets/sheet1.xml"/>`,
    );

test.each([
  ['a chart sheet first', repacked(same, withChart, { 'xl/chartsheets/sheet1.xml': strToU8('<chartsheet/>') })],
  ["its parts at the archive's root", repacked((text) => text.replaceAll('xl/', ''))],
  ['another name for its main part', repacked((text) => text.replaceAll('workbook.xml', 'book2.xml'))],
  ['backslashes in its paths', repacked((path) => path.replaceAll('/', '\\'), same)],
  ['targets that climb', repacked(same, (xml) => xml.replace('Target="worksheets', 'Target="../xl/worksheets'))],
])('reads a workbook with %s', async (_, bytes) => {
  const rows = await Array.fromAsync(
    readTable({ name: 'a.xlsx', bytes }, { columns: { seeds: [] }, required: ['seeds'] }),
  );
  expect(rows.map(({ cells }) => cells)).toEqual([{ seeds: 'Föhre' }]);
});
