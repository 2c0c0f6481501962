import { tmpdir } from 'node:os';
import { gzipSync } from 'node:zlib';
import { utils, write } from '@e965/xlsx';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../lib/common/errors.ts';
import { readTable, scanTable } from '../../../lib/formats/input/table.ts';

const TEXTS = { columns: { text: ['sentence'], category: [] }, required: ['text'] };
const PAIRS = { columns: { source: [], target: [] }, required: ['source', 'target'], headerless: 2 };

const file = (content, name = 'file') => ({
  name,
  bytes: typeof content === 'string' ? Buffer.from(content) : content,
});
const cellsOf = async (content, shape = TEXTS, options = {}) =>
  (await Array.fromAsync(readTable(file(content), shape, options))).map((row) => row.cells);
const scan = async (content, shape = TEXTS) => (await Array.fromAsync(scanTable(file(content), shape))).flat();

function workbook(sheets) {
  const book = utils.book_new();
  for (const [name, rows] of Object.entries(sheets)) utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name);
  return write(book, { type: 'buffer', bookType: 'xlsx' });
}

async function* inChunks(bytes, size) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

const CLEAN = [
  { category: 'food', text: 'Crème, "good"' },
  { category: 'sport', text: 'Goal' },
];
const CSV = 'category,text\nfood,"Crème, ""good"""\nsport,Goal\n';
const GRID = [['category', 'text'], ...CLEAN.map(Object.values)];

test.each([
  ['CSV', CSV],
  ['a byte-order mark and CRLF', `\ufeff${CSV.replaceAll('\n', '\r\n')}`],
  ['CR alone', CSV.replaceAll('\n', '\r')],
  ['semicolons', 'sep=;\ncategory;text;;\nfood;"Crème, ""good""";;\n;;;\nsport;Goal;;'],
  ['TSV with no quoting', 'category\ttext\nfood\tCrème, "good"\nsport\tGoal'],
  [
    'a title, other headings and stray spaces',
    'Text\n\n SENTENCE , Notes, Category\n "Crème, ""good""" ,x, food\n\nGoal\u00a0,,sport\n',
  ],
  ['quotation marks inside a typed cell', 'category;text\nfood;Crème, "good"\nsport;Goal'],
  ['a repeated header', CSV.replace('sport', 'category,text\nsport')],
  ['a code fence', `\`\`\`csv\n${CSV}\`\`\`\n`],
  ['gzip', gzipSync(CSV)],
  ['JSON Lines', `${CLEAN.map((row) => JSON.stringify(row)).join('\r\n\r\n')}`],
  ['a JSON array', JSON.stringify(CLEAN, null, 2).replace('"text"', '"Text"')],
  ['a wrapped JSON array', JSON.stringify({ version: 1, rows: CLEAN }, null, 2)],
  ['JSON objects one after another', CLEAN.map((row) => JSON.stringify(row, null, 2)).join('\n')],
  ['a workbook', workbook({ About: [['Read me']], Data: [['A title'], [], ...GRID.map((row) => [null, ...row])] })],
])('reads %s as a clean file', async (_, content) => {
  expect(await cellsOf(content)).toEqual(CLEAN);
  expect(await cellsOf(inChunks(Buffer.from(content), 1 + (content.length >> 8)))).toEqual(CLEAN);
});

test('reads what another CSV writer wrote, however the bytes arrive', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'aé語"\',;| \n'), maxLength: 8 }).map((text) => `${text}x`.trim());
  return fc.assert(
    fc.asyncProperty(
      fc.array(fc.record({ category: cell, text: cell }, { noNullPrototype: true }), {
        minLength: 1,
        maxLength: 80,
        size: 'max',
      }),
      fc.constantFrom(',', ';', '\t'),
      fc.constantFrom('\n', '\r\n'),
      fc.integer({ min: 1, max: 200 }),
      async (rows, delimiter, newline, size) => {
        const bytes = Buffer.from(Papa.unparse(rows, { delimiter, newline }));
        expect(await cellsOf(inChunks(bytes, size))).toEqual(rows);
      },
    ),
    { numRuns: 40 },
  );
});

test('reads quoted line breaks all through a file of many blocks', async () => {
  const rows = Array.from({ length: 20_000 }, (_, index) => ({ category: `c${index}`, text: `one\n"two" ${index}` }));
  expect(await cellsOf(Papa.unparse(rows))).toEqual(rows);
});

test('any input gives rows or an InputError', () => {
  const piece = fc.constantFrom(
    'text',
    'category',
    '"',
    ',',
    '\t',
    '\n',
    '\r',
    '{',
    '}',
    '[',
    ']',
    ':',
    '"text"',
    'null',
    '1',
    'PK\x03\x04',
    '\x1f\x8b',
    '\xff',
  );
  return fc.assert(
    fc.asyncProperty(fc.string({ unit: piece, maxLength: 20 }), fc.constantFrom(TEXTS, PAIRS), async (text, shape) => {
      const rows = await scan(Buffer.from(text, 'latin1'), shape).catch((error) => error);
      expect(Array.isArray(rows) || (rows instanceof InputError && !rows.message.includes('\n'))).toBe(true);
    }),
    { numRuns: 500 },
  );
});

describe('without a header', () => {
  test.each(['a, b\tc\nd\te', 'My words\n\na, b;c\nd;e', '"a, b",c\nd,e', '[["a, b","c"],["d","e"]]'])(
    '%j',
    async (content) => {
      expect(await cellsOf(content, PAIRS)).toEqual([
        { 1: 'a, b', 2: 'c' },
        { 1: 'd', 2: 'e' },
      ]);
    },
  );
});

describe('a malformed row', () => {
  test.each([
    ['category,text\na,"open\nb,fine\nc,"fine, too"', 'row 2: a quotation mark opens'],
    ['category,text\na,one, two\nb,fine\nc,"fine, too"', 'row 2: "two" is under no heading'],
    ['\n{"text": \n{"text":"fine"}\n{"text":"fine, too"}', 'line 2: not valid JSON'],
    ['[7, {"text":"fine"}, {"text":"fine, too"}]', 'item 1: expected a JSON object'],
  ])('is named, and loses no other: %j', async (content, message) => {
    const [bad, ...rest] = await scan(content);
    expect(bad.fault.message).toContain(message);
    expect(rest.map((row) => row.cells.text)).toEqual(['fine', 'fine, too']);
    await expect(cellsOf(content)).rejects.toThrow(message);
  });

  test('in TSV, a quotation that runs over several rows swallows none', async () => {
    const rows = await cellsOf('category\ttext\na\t"One\nb\tTwo\nc\tThree"\n');
    expect(rows.map((row) => row.text)).toEqual(['"One', 'Two', 'Three"']);
  });
});

describe('encodings', () => {
  const latin = Buffer.from(`text\r\n${'plain\r\n'.repeat(20_000)}crème\r\n`, 'latin1');

  test('names the line that is not UTF-8', () => expect(cellsOf(latin)).rejects.toThrow(/line 20002: .*--encoding/));

  test('reads the stated one', async () => {
    expect((await cellsOf(latin, TEXTS, { encoding: 'windows-1252' })).at(-1)).toEqual({ text: 'crème' });
    expect(await cellsOf(Buffer.from(`\ufeff${CSV}`, 'utf16le'), TEXTS, { encoding: 'utf-16le' })).toEqual(CLEAN);
  });
});

test('chooses a sheet by name', async () => {
  expect(await cellsOf(workbook({ A: [['text'], ['no']], B: GRID }), TEXTS, { sheet: 'b' })).toEqual(CLEAN);
});

const stray = utils.book_new({ '!ref': 'ZZ20000', ZZ20000: { t: 'n', v: 1 } }, 'A');

async function* endless(start, repeated) {
  yield Buffer.from(start);
  for (const chunk = Buffer.alloc(2 ** 18, repeated); ; ) yield chunk;
}

test.each([
  ['no header', 'a,b\n1,2', 'no header row that names "text"'],
  ['a column twice', 'text,Sentence\na,b', 'row 1: two columns'],
  ['a binary file', Buffer.from([1, 0, 2, 0]), 'binary'],
  ['cut gzip', gzipSync(CSV).subarray(0, 30), 'damaged gzip'],
  ['cut JSON', '[{"text":"a"},\n{"te', 'line 2'],
  ['a cut workbook', workbook({ A: GRID }).subarray(0, 900), 'damaged'],
  ['two sheets with tables', workbook({ A: GRID, B: GRID }), '--sheet'],
  ['a far stray cell', write(stray, { type: 'buffer', bookType: 'xlsx' }), 'stray cell'],
  ['an endless line', endless('text\n', ','), 'line 2: over the limit'],
  ['an endless JSON string', endless('[{"text":"', 'a'), 'item 1: over the limit'],
  ['endless blank lines', endless('{"text":"a"}', '\n'), '10000000 lines'],
  ['endless nesting', endless('[', '['), 'nested'],
  ['too many cells', `text,category\n${','.repeat(100_000)}`, 'row 2: over the limit'],
])('refuses %s', async (_, content, message) => {
  await expect(cellsOf(content)).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringContaining(message),
  });
});

test.each([
  ['/no/such.csv', 'no such file'],
  [tmpdir(), 'directory'],
])('cannot read %s', (path, message) => expect(Array.fromAsync(readTable(path, TEXTS))).rejects.toThrow(message));
