import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openLexicon } from '../../../lib/lexicon/open.ts';
import { textOf } from '../../../lib/sources/lists/chunks.ts';
import { findLists } from '../../../lib/sources/lists/find-lists.ts';
import { listReader } from '../../../lib/sources/lists/read-lists.ts';
import { findPassages } from '../../../lib/sources/live/opensearch/passages.ts';
import { LANGUAGE_CODES, languageOf } from '../../../lib/text/language.ts';

const lexicon = openLexicon();

const read = (code, text) => listReader(lexicon, code)(text);

describe('items', () => {
  test.each([
    ['en', 'He plays the oboe, viola and harp well.', ['oboe', 'viola', 'harp']],
    ['en', 'They grow sweet potatoes, leeks (in spring), and peas for market.', ['sweet potato', 'leek', 'pea']],
    ['en', 'Some faiths, namely Jainism, Sikhism and Islam, came later.', ['Jainism', 'Sikhism', 'Islam']],
    ['en', 'It makes ethanol, 1,3-butadiene and acetone.', ['ethanol', '1,3-butadiene', 'acetone']],
    ['de', 'Dort wachsen Äpfel, Birnen sowie kleine Kirschen am Hang.', ['Apfel', 'Birne', 'Kirsche']],
    ['fr', "Il cultive la pomme de terre, l'oignon et les poireaux.", ['pomme de terre', 'oignon', 'poireau']],
    ['es', 'Hay lobos grises, zorros y osos en el monte.', ['lobo', 'zorro', 'oso']],
    ['ru', 'Здесь растут дубы, берёзы и сосны.', ['дуб', 'берёза', 'сосна']],
    ['zh', '他喜欢吃蘋果、香蕉和葡萄等水果。', ['苹果', '香蕉', '葡萄']],
    ['ja', '彼はバイオリン、ピアノやフルートを弾く。', ['バイオリン', 'ピアノ', 'フルート']],
    ['he', 'יש שם תפוח, אגס ושזיף.', ['תפוח', 'אגס', 'שזיף']],
    ['ko', '사과, 포도와 딸기를 먹는다.', ['사과', '포도', '딸기']],
  ])('%s: %s', (code, text, expected) => {
    expect(read(code, text).map(({ items }) => items.map(({ form }) => form.term ?? form.text))).toEqual([expected]);
  });

  test.each([
    ['en', 'He uses tools such as saws and files.', 'tool'],
    ['en', 'He uses tools, such as saws, files and drills.', 'tool'],
    ['en', 'He uses saws, files and other tools.', 'tool'],
    ['en', 'A chisel (from French) is a kind of tool used on wood.', 'tool'],
    ['de', 'Der Meißel ist ein scharfes Werkzeug für Holz.', 'werkzeug'],
    ['zh', '他喜欢苹果、香蕉等水果。', '水果'],
  ])('%s: "%s" names the class', (code, text, label) => {
    expect(read(code, text).map(({ labels }) => labels.map(({ key }) => key))).toEqual([[label]]);
  });

  test.each(['He came and he left.', 'In 1990, he said, it was over.', 'It is a tool.', 'It cost 1,000,000 pounds.'])(
    'there is no list in "%s"',
    (text) => expect(findPassages(text, languageOf('en'))).toEqual([]),
  );
});

describe('any text', () => {
  const pieces = fc.constantFrom(
    ', ',
    ' and ',
    ' ',
    '. ',
    '(',
    ')',
    '、',
    '和',
    'oak',
    'Elm',
    ' is a ',
    '𠮷',
    '"',
    '\n',
    "l'",
    '-',
  );
  const texts = fc
    .array(fc.oneof(pieces, pieces, fc.string({ unit: 'grapheme', maxLength: 4 })), { maxLength: 80, size: 'max' })
    .map((parts) => parts.join(''));

  test('gives passages that are well-formed parts of it, and items without failing', () => {
    fc.assert(
      fc.property(fc.constantFrom('en', 'fr', 'zh', 'ja', 'th', 'ar'), texts, (code, text) => {
        for (const { sentence } of findPassages(text, languageOf(code))) {
          expect(text).toContain(sentence.replace(/^… | …$/g, ''));
          expect(sentence.isWellFormed()).toBe(true);
        }
        for (const { items } of read(code, text)) expect(items.filter(({ form }) => form.text === '')).toEqual([]);
      }),
      { numRuns: 400 },
    );
  });

  test('a list of 100,000 items is cut into short ones', () => {
    const lists = findLists('oak, '.repeat(100_000), languageOf('en'));
    expect(lists.length).toBeGreaterThan(1000);
    expect(Math.max(...lists.map(({ chunks }) => chunks.length))).toBeLessThan(70);
  });

  test.each(LANGUAGE_CODES)('%s finds a list joined by its conjunction', (code) => {
    const { conjunctions, unspaced, separators } = languageOf(code);
    const [comma, space] = unspaced ? [separators[0], ''] : [', ', ' '];
    const text = `Xa${comma}Xb${space}${conjunctions[0]}${space}Xc`;
    expect(findLists(text, languageOf(code)).map(({ chunks }) => chunks.map((chunk) => textOf(text, chunk)))).toEqual([
      ['Xa', 'Xb', 'Xc'],
    ]);
  });
});
