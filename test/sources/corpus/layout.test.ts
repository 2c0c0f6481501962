import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { placeOf } from '../../../lib/sources/corpus/document.ts';
import { localDocuments } from '../../../lib/sources/corpus/local-search.ts';
import { listsOf, readFile, textsOf, workspace } from './support.ts';

const PROSE =
  'The farm sells apples, pears, plums, zibberberries and cherries. All of them are picked by hand in the early autumn, and sold on the same day to the people of the valley.';
const wrap = (text, width) => text.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)`, 'g')).join('\n');

describe('wrapped lines', () => {
  it('are one paragraph at any width, and each word keeps its line', async () => {
    const property = fc.asyncProperty(
      fc.integer({ min: 24, max: 120 }),
      fc.constantFrom('\n', '\r\n'),
      async (width, end) => {
        const text = `Notes\n\n${wrap(PROSE, width)}\n`;
        const [, paragraph, ...rest] = await readFile('a.txt', text.replaceAll('\n', end));
        expect([paragraph.text, rest]).toEqual([PROSE, []]);
        const line = text.split('\n').findIndex((each) => each.includes('valley')) + 1;
        expect(placeOf(paragraph, PROSE.indexOf('valley'))).toEqual({ line });
      },
    );
    await fc.assert(property, { numRuns: 30 });
  });

  it('are joined through a long text with no blank line', async () => {
    const text = Array(60).fill(PROSE).join(' ');
    expect(textsOf(await readFile('a.txt', wrap(text, 70))).join(' ')).toBe(text);
    expect(textsOf(await readFile('a.txt', wrap(text, 70))).every((each) => each.endsWith('.'))).toBe(true);
  });

  it.each([
    [
      'en',
      'We sell apples and straw-\nberries to all of the well-\nknown shops in the town.',
      'We sell apples and strawberries to all of the well-known shops in the town.',
    ],
    [
      'de',
      'Es gibt bei uns guten Apfel-\nund Birnensaft und auch Zibar-\ntenmus aus dem Garten.',
      'Es gibt bei uns guten Apfel- und Birnensaft und auch Zibartenmus aus dem Garten.',
    ],
    [
      'de',
      'Wir ernten die Äpfel ab dem\n3. Oktober und verkaufen sie\nam selben Tag.',
      'Wir ernten die Äpfel ab dem 3. Oktober und verkaufen sie am selben Tag.',
    ],
    [
      'ja',
      '市場ではりんご、みかん、シャインマ\nスカット、ぶどうなどが売られている\nそうです。',
      '市場ではりんご、みかん、シャインマスカット、ぶどうなどが売られているそうです。',
    ],
  ])('are joined as %s has it (%#)', async (language, text, joined) => {
    expect(textsOf(await readFile('a.txt', text, { language }))).toEqual([joined]);
  });

  it.each([
    ['sentences', ['Oaks grow slowly in the north.', 'Elms are rare in the south now.', 'Ash trees are dying.']],
    [
      'messages',
      ['we sell apples, pears and plums', 'they grow figs, dates and limes', 'ask for kiwis and for melons'],
    ],
    [
      'headlines',
      [
        'Storm fells oaks in U.S. Capitol',
        'Elm disease reaches the far north',
        'Is ash next? Experts fear it is so',
        'Yew hedges make a slow comeback',
      ],
    ],
    ['words', ['oak', 'elm', 'ash', 'yew', 'etc.']],
  ])('are not seen in a file of %s', async (_, lines) => {
    expect(textsOf(await readFile('a.txt', lines))).toEqual(lines);
  });
});

it.each([
  ['bullets', 'We grow:\n• oak\n• elm\n• ash'],
  ['dashes between blank lines', 'We grow:\n\n- oak\n\n- elm\n\n- ash\n\nThat is all.'],
  ['numbers', 'It is dry here. We grow\n1. oak (since 1990)\n2. elm – now rare\n3. ash: by the pond.'],
  ['letters', 'We grow:\n(a) oak;\n(b) elm; and\n(c) ash.'],
  ['no markers', 'We grow:\noak\nelm\nash\n\nThat is all.'],
  ['indentation', 'We grow\n    oak\n    elm\n    ash\nThat is all.'],
  [
    'a wrapped item',
    'We grow:\n* oak, which we planted by the old mill in the year\n  that the river rose\n* elm\n* ash',
  ],
  ['tabs', 'We grow\tPrice\noak\t3\nelm\t4\nash\t5'],
  ['bars', '| We grow | Price |\n|---|---|\n| oak | 3 |\n| elm | 4 |\n| ash | 5 |'],
  ['headings', '# We grow\n\n## oak\nIt is tall.\n\n## elm\nIt is rare.\n\n## ash\nIt is ill.'],
])('finds a list of %s in plain text, and in a record', async (_, text) => {
  expect(listsOf(await readFile('a.txt', text))).toEqual(['We grow: oak • elm • ash']);
  const records = await readFile('a.jsonl', JSON.stringify({ text }));
  expect([records.length, listsOf(records)]).toEqual([1, ['We grow: oak • elm • ash']]);
});

it('keeps an inner list apart, under its own label', async () => {
  const documents = await readFile('a.txt', 'Trees:\n- oak\n  - cork\n  - holm\n- elm\n\nText.\n\n- fig\n- date');
  expect(listsOf(documents)).toEqual(['oak: cork • holm', 'Trees: oak • elm', 'Text: fig • date']);
});

it('cuts a long list into runs that overlap, and lists a repeated value once', async () => {
  const rows = Array.from({ length: 100 }, (_, at) => `part${at},${['new', 'used', 'lost'][at % 3]}`);
  const lists = listsOf(await readFile('a.csv', ['Part,State', ...rows]));
  expect(lists.filter((list) => list.startsWith('State'))).toEqual(['State: new • used • lost']);
  for (let at = 1; at < 100; at++) expect(lists.join('\n')).toContain(`part${at - 1} • part${at}`);
});

it('gives plain text verbatim, with offsets and lines', async () => {
  const text = `${wrap(PROSE, 50)}\r\n\r\n`.repeat(1000);
  const documents = await readFile('a.txt', `\ufeff${text}`, { verbatim: true });
  expect([documents.length > 1, textsOf(documents).join('') === text]).toEqual([true, true]);
  const last = documents.at(-1);
  expect(placeOf(last, last.text.lastIndexOf('valley'))).toEqual({ line: text.trimEnd().split('\n').length });
  expect(last.offset + last.text.length).toBe(text.length);
});

it('stores and indexes any mixture of marks, in every format of text', async () => {
  const marks = [
    '\n',
    '\n\n',
    '- ',
    '• ',
    '1. ',
    '# ',
    '\t',
    '|',
    '    ',
    ',',
    '、',
    '.',
    ':',
    'oak ',
    'OAK AND ',
    '犬',
    '-',
    '\x1e',
  ];
  const tags = [
    '<li>',
    '<ul>',
    '</ul>',
    '<table>',
    '<tr>',
    '<td rowspan=9>',
    '</table>',
    '<br>',
    '<pre>',
    '<h2>',
    '&#13;',
  ];
  const texts = fc.sample(
    fc.array(fc.constantFrom(...marks, ...tags), { minLength: 20, maxLength: 300, size: 'max' }),
    60,
  );
  const { add, file, home } = workspace();
  const paths = texts.flatMap((parts, at) =>
    ['txt', 'md', 'html'].map((ending) => file(`${at}.${ending}`, parts.join(''))),
  );
  paths.push(
    file('long.txt', `${'犬、\n'.repeat(80_000)}。`),
    file(
      'wide.csv',
      Array(30)
        .fill(0)
        .map((_, at) => `${'犬'.repeat(50)}${'あ'.repeat(at % 9)}${'いう'[at % 2]},`.repeat(300)),
    ),
  );
  const stored = (await add(paths)).filter(({ status }) => status === 'added');
  const documents = [...localDocuments(home, 'en')];
  expect(documents).toHaveLength(stored.reduce((sum, each) => sum + each.documents, 0));
  expect(documents.filter((text) => text !== text.trim() || !text || text.includes('\r'))).toEqual([]);
});
