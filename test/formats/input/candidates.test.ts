import { gzipSync } from 'node:zlib';
import { utils, write } from '@e965/xlsx';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCandidates } from '../../../lib/formats/input/candidates.ts';
import { expand, exportResults } from '../../../lib/index.ts';

const FRUIT = ['Quitte', 'Rote Johannisbeere', 'Kirsche', 'Feige'];
const [a, b, c, d] = FRUIT;

const read = (content, name = 'list.txt', options = {}) =>
  readCandidates({ name, bytes: Buffer.from(content) }, { language: 'de', ...options });
const each = (line) => FRUIT.map((term, index) => line(term, index + 1)).join('\n');

function workbook(rows) {
  const book = utils.book_new();
  utils.book_append_sheet(book, utils.aoa_to_sheet(rows));
  return write(book, { type: 'buffer', bookType: 'xlsx' });
}

test.each([
  ['lines', `\ufeff${FRUIT.join(' \r\n\r\n')}\r\n${a}`],
  ['gzip', gzipSync(FRUIT.join('\n'))],
  ['commas', `${a}, ${b},\n${c}, ${d}`],
  ['a sentence', `${a}, ${b}, ${c} und ${d} usw.`],
  ['semicolons', FRUIT.join(';')],
  ['quoted terms', each((term) => `"${term}",`)],
  ['numbers', each((term, rank) => `${rank}) ${term}`)],
  ['numbers on one line', each((term, rank) => `${rank}. ${term}`).replaceAll('\n', ' ')],
  ["a word processor's bullets", each((term) => `•\t${term}`)],
  ['glosses', each((term) => `${term} = fruit, red or green`)],
  ['articles', each((term) => `- die ${term} (f.)`)],
  ['articles that follow', each((term) => `- ${term}, die`)],
  ['dashes with no space', each((term) => `-${term}`)],
  ['the counts of uniq -c', each((term, rank) => `   ${rank} ${term}`)],
  ['labelled lines', `Obst: ${a}, ${b}, ${c}\nMehr Obst: ${d}, ${a}`],
  ['a printed array', `['${FRUIT.join("', '")}']`],
  ['a JSON array', JSON.stringify(FRUIT)],
  ["a model's JSON", JSON.stringify({ translations: ['Apfel'], terms: FRUIT })],
  ['a solr rule', `fruit => fruit, ${FRUIT.join(', ')}`],
  ['a search log', `q,hits\n${each((term, rank) => `${term},${rank}`)}`],
  ['cells from a spreadsheet', each((term, rank) => `${rank}\t${term}\t2026-01-0${rank}`)],
])('reads %s', async (_, content) => {
  expect(await read(content)).toEqual(FRUIT);
});

describe("a chat model's answer", () => {
  test.each([
    `Sure! Here are 4 German terms, as you asked:\n\n${each((term, rank) => `${rank}. **${term}** – a fruit, often red`)}\n\nLet me know if you'd like more, or fewer! 😊`,
    `Gerne!\n\n### Kernobst\n- 🍐 ${a} (quince)\n\n---\n**Anderes Obst**\n* *${b}*: red currant\n* ${c} / ${d}\n\nIch hoffe, das hilft.`,
    `Here you go:\n- **Kernobst:** ${a}, ${b} (red, tart)\n- **Anderes:** ${c}, ${d} und ${a}.`,
    `1. **${a}**\n   - A hard yellow fruit that is eaten cooked.\n2. **${b}**\n3. Andere:\n   - ${c}\n   - ${d}`,
    `Certainly, here are some German fruits: ${a}, ${b}, ${c}, and ${d}. Do you want more, or is that enough?`,
    `Here are some fruits.\n\n## Obst\n${FRUIT.join('\n')}\n\nI hope this helps!`,
    each((term, rank) => `${rank}. ${term}: süß, saftig, rund`),
    each((term) => `- fruit – **${term}**`),
    `Here is the list:\n\n${FRUIT.join(', ')}\n\nSure, I can add more.`,
    `Die Begriffe:\n\`\`\`text\n${FRUIT.join('\n')}\n\`\`\``,
    `As JSON:\n\`\`\`json\n${JSON.stringify({ terms: FRUIT }, null, 2)}\n\`\`\`\nEnjoy!`,
    `A table.\n\n| # | English | German term |\n|--:|---|:--|\n${each((term, rank) => `| ${rank} | fruit | **${term}** |`)}\n\nThat is all.`,
    `| Obst | Bedeutung |\n| --- | --- |\n${each((term) => `| ${term} | fruit |`)}`,
  ])('is read without its chatter: %j', async (content) => {
    expect(await read(content)).toEqual(FRUIT);
  });

  test('names the lines that it passed over', async () => {
    const notes = [];
    await read(`Gerne!\n${each((term) => `- ${term}`)}`, 'chat.md', { onNote: (note) => notes.push(note) });
    expect(notes).toEqual(['In "chat.md", these were not taken as candidates: "Gerne!".']);
  });

  test('may be in a script without spaces', async () => {
    const content = '以下是一些水果：\n1、香蕉（banana）\n2、樱桃\n3、桃子、李子、杏\n希望对你有帮助！';
    expect(await read(content, 'list.txt', { language: 'zh' })).toEqual(['香蕉', '樱桃', '桃子', '李子', '杏']);
  });
});

test('in a bare list, every line is a candidate as it stands', async () => {
  const lines = ['Yahoo!', '1. FC Köln', 'Washington, D.C.', 'Blau (hell)', 'Blau (dunkel)', '1,3-Butadien', '501'];
  lines.push('Die Zeit', 'wie reinige ich eine pfanne aus eisen?', 'C++', '=1+1', '<b>', 'Apple Computer Inc.');
  for (const list of [lines, ['32 GB', '64 GB']]) expect(await read(list.join('\n'))).toEqual(list);
});

test.each(['csv', 'xlsx', 'table', 'jsonl', 'tbx'])('reads a result that was exported as %s', async (format) => {
  const result = await expand({ from: 'en', to: 'de', seeds: 'apple, pear, plum', evidence: ['wordnet'], top: 8 });
  const terms = await read(await exportResults(format, [result]), `terms.${format}`);
  expect(terms.sort()).toEqual(result.terms.map(({ term }) => term).sort());
});

test('any words come back from any of the common layouts', async () => {
  const words = fc.uniqueArray(fc.stringMatching(/^[A-ZÄÖ][a-zß]{2,9}ung(-[A-Z][a-z]+)?$/), { minLength: 1 });
  const layout = fc.constantFrom('$\n', '$, ', '- $\n', '7. **$** (gloss)\n', '$;');
  await fc.assert(
    fc.asyncProperty(words, layout, async (terms, form) => {
      expect(await read(terms.map((term) => form.replace('$', term)).join(''))).toEqual(terms);
    }),
  );
});

describe('a table', () => {
  const shop = `sku;Sorte;Farbe\n${each((term, rank) => `A-${rank};${term};rot`)}`;

  test.each([
    ['terms.csv', `note,term\n${each((term) => `ripe,${term}`)}`],
    ['glossary.csv', `English;Deutsch\n${each((term) => `fruit;${term}`)}`],
    ['log.csv', `user,Search query,count\n${each((term, rank) => `anna,"${term}",${rank}`)}`],
    ['values.csv', `Stand: Mai\n\nSorte;Preis\n${each((term) => `${term};1,50`)}`],
    ['gaps.csv', `id,term\n0,\n${each((term, rank) => `${rank},${term}`)}`],
    ['defined.csv', `Begriff;Definition\n${each((term) => `${term};Eine Frucht, die im Garten wächst`)}`],
    ['merged.csv', `Ware,Lager,\nSorte,Preis,Zahl\n${each((term) => `${term},1.5E+01,3`)}`],
    ['fenced.csv', `\`\`\`csv\nSorte,Zahl\n${each((term) => `${term},3`)}\n\`\`\``],
    ['row.csv', FRUIT.join(',')],
    ['bare.xlsx', workbook(FRUIT.map((term) => [term]))],
    ['counts.xlsx', workbook([['Sorte', 'Anzahl'], ...FRUIT.map((term) => [term, 3])])],
  ])('gives the column of terms in %s', async (name, content) => {
    expect(await read(content, name)).toEqual(FRUIT);
  });

  test('with several columns of words needs one to be chosen', async () => {
    await expect(read(shop, 'shop.csv')).rejects.toThrow(/several columns.*"Sorte", "Farbe".*--column/);
    await expect(read(shop, 'shop.csv', { column: 'Art' })).rejects.toThrow('no column "Art"');
    for (const column of ['sorte', '2']) expect(await read(shop, 'shop.csv', { column })).toEqual(FRUIT);
  });
});

test.each([
  ['', 'has no candidates'],
  ['Hier ist die Liste:\n', 'has no candidates'],
  [Buffer.from('Äpfel\nBirnen', 'latin1'), 'not valid utf-8'],
])('refuses %j with the cause', async (content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});
