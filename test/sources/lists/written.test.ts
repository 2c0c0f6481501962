import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openLexicon } from '../../../lib/lexicon/open.ts';
import { formReader } from '../../../lib/sources/lists/forms.ts';
import { withoutShouting } from '../../../lib/sources/lists/letter-case.ts';
import { listReader } from '../../../lib/sources/lists/read-lists.ts';
import { asWritten } from '../../../lib/sources/lists/whole-words.ts';

const read = (code, text) => listReader(openLexicon(), code)(text);

test.each([
  // Capitals
  ['en', 'WE SELL THE APPLES, ZIBBERS, SWEET POTATOES AND FIGS.', 'apples|zibbers|sweet potatoes|figs'],
  ['en', 'CARS BY TOYOTA, HONDA, ZORBA AND NISSAN', 'Toyota|Honda|Zorba|Nissan'],
  ['en', 'It speaks HTTP, FTP, ZQTP, SMTP AND SSH.', 'HTTP|FTP|ZQTP|SMTP|SSH'],
  ['de', 'ES GIBT ÄPFEL, BIRNEN, ZIBARTEN UND KIRSCHEN.', 'Äpfel|Birnen|Zibarten|Kirschen'],
  ['ru', 'МЫ ПРОДАЁМ ЯБЛОКИ, ГРУШИ И СЛИВЫ.', 'яблоки|груши|сливы'],
  // A repeated preposition
  ['fr', 'Une soupe de pommes de terre, d’abrinelles et de poireaux.', 'pommes de terre|abrinelles|poireaux'],
  ['fr', "Il faut du lait, de la farine, des œufs et de l'huile.", 'lait|farine|œufs|huile'],
  ['es', 'Zumo de naranja, de pera, de zibarra y de uva.', 'naranja|pera|zibarra|uva'],
  ['en', 'It is made of copper, of zorbium or of tin.', 'copper|zorbium|tin'],
  // Suspended compounds
  ['de', 'Es gibt Trauben-, Apfel- und Zibartensaft.', 'Traubensaft|Apfelsaft|Zibartensaft'],
  ['de', 'Es gibt Trauben-, Apfel- und Zibartensäfte.', 'Traubensäfte|Apfelsäfte|Zibartensäfte'],
  [
    'de',
    'Die Kranken-, Pflege- und Rentenversicherungen.',
    'Krankenversicherungen|Pflegeversicherungen|Rentenversicherungen',
  ],
  ['de', 'Wir führen Gartenmöbel, -geräte und -zäune.', 'Gartenmöbel|Gartengeräte|Gartenzäune'],
  ['nl', 'We hebben appel-, zibber- en druivensap.', 'appelsap|zibbersap|druivensap'],
  // A particle on an unknown word
  ['ko', '사과, 포도, 샤인머스캣을 샀다.', '사과|포도|샤인머스캣'],
  ['ko', '사과, 포도, 즈바카도 등이 있다.', '사과|포도|즈바카도'],
  ['ja', '市場でりんご、ぶどう、紅秀峰を買った。', 'りんご|ぶどう|紅秀峰'],
  ['tr', "Elma, armut ve Zibber'i aldık.", 'Elma|armut|Zibber'],
  // Bullets
  ['en', 'Tools: Hammer • Grommelizer • Torque Wrench • Pliers', 'hammer|grommelizer|torque wrench|pliers'],
  ['en', 'Countries: France • Turkey • Spain • Zorbia', 'France|Turkey|Spain|Zorbia'],
  ['en', '2 cups of flour • 200g butter • 1 teaspoon salt • 2 sweet potatoes', 'flour|butter|salt|sweet potatoes'],
  ['de', 'Zutaten: 1 Prise Salz • Zucker 100 g • 2 EL Zibartenmus', 'Salz|Zucker|Zibartenmus'],
  ['ja', '材料: 砂糖 大さじ1 • 醤油 • ほんだし', '砂糖|醤油|ほんだし'],
])('%s: %s', (code, text, items) => {
  const lists = read(code, text);
  expect(lists.map((list) => list.items.map(({ form }) => form.text).join('|'))).toEqual([items]);
  for (const { form } of lists[0].items) expect(text).toContain(asWritten(form.text, lists[0].sentence));
});

test('the line above bullets names their class', () => {
  const [{ labels }] = read('en', 'Bring the following tools: hammer • saw • file');
  expect(labels.map(({ key }) => key)).toContain('tool');
});

test('undoing capitals moves no character', () => {
  const text = fc.array(fc.constantFrom('ELMA', 'İNCİR', 'STRAßE', 'ΟΔΟΣ', 'VE', 've', ' ', ', ', '. ', '𝐀'), {
    size: 'large',
  });
  const property = fc.property(text, fc.constantFrom('en', 'tr', 'de', 'el'), (parts, code) => {
    expect(withoutShouting(parts.join(''), formReader(openLexicon(), code))).toHaveLength(parts.join('').length);
  });
  fc.assert(property);
});
