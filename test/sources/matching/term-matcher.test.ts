import { expect, test } from 'vitest';
import { openLexicon } from '../../../lib/lexicon/open.ts';
import { TermMatcher } from '../../../lib/sources/matching/term-matcher.ts';

/** The text with its matches in brackets. */
function marked(language, terms, text) {
  const hits = new TermMatcher(terms.split('; '), language, openLexicon()).find(text);
  return hits.reduceRight(
    (rest, { start, end }) => `${rest.slice(0, start)}[${rest.slice(start, end)}]${rest.slice(end)}`,
    text,
  );
}

const cases = {
  'finds inflected forms': [
    [
      'en',
      'knife; mouse; cherry; arm; antibiotic',
      '[Knives], [mice], [cherries], [arms] and [antibiotics], and a [cherry’s] stone.',
    ],
    ['en', 'run; walk; happy', 'She [walked], he [ran], and we were [running], [happier] than ever.'],
    ['en', 'iron; wash; fold', 'She [washed] and [ironed].'],
    ['en', 'say; make; know; see', 'She [said] that it was [known] who [made] the saw.'],
    ['en', 'go; ad', 'She [goes] and is [going] for good with [ads].'],
    ['en', 'zibberberry; florp', '[Zibberberries] were [florped] by a florper.'],
    ['en', 'apples; zibberberries', 'An [apple] and a [zibberberry].'],
    ['en', 'sweet potato; mother-in-law', '[Sweet potatoes] for two [mothers-in-law].'],
    ['de', 'Apfel; Tier; rote Bete', 'Mit [Äpfeln] und [roten Beten] für die [Tiere].'],
    ['fr', 'pomme de terre; orange; cheval', 'Des [pommes de terre], l’[orange] et les [chevaux].'],
    ['es', 'oso pardo; nuez', 'Los [osos pardos] comen [nueces].'],
    ['ru', 'собака; красная смородина', 'С [собаками] и [красной смородиной].'],
    ['fi', 'omena', 'Söin [omenoita] ja puhuin [omenasta].'],
    ['tr', 'elma; İstanbul', "[İstanbul'da] [elmalar] var."],
    ['ar', 'تفاح', 'أحب [التفاح] [والتفاح] لذيذ'],
    ['he', 'כלב; לב', '[כלב] [והכלבים]'],
    ['ko', '사과; 샤인머스캣', '[사과를] 사고 [샤인머스캣이] 좋다'],
    ['ja', '食べる', 'パンを[食べました]。'],
  ],
  'leaves words that only look like forms': [
    ['en', 'new; good; see; build', 'The news of goods, a seed and a building.'],
    ['en', 'carp; print paper', 'A carpet of printer paper.'],
    ['en', 'iron; zinc; copper; run', 'She ironed, and [ran] to the [irons].'],
    ['en', 'bear; otter; lynx', 'Two [bears] were born, bearing no marks.'],
    ['en', 'Robert; Arab; pear', 'Mr Roberts met two [Arabs].'],
    ['de', 'Reis; Buch; Fisch; Eis', 'Auf Reisen sah der Fischer eine Buche aus Eisen.'],
    ['it', 'pesca', 'Il pesce e le [pesche].'],
    ['fr', 'fil; foi', 'Son fils vient une fois.'],
  ],
  'finds whole words only': [
    ['en', 'apple; cat', 'A pineapple, a category, www.apple.com and an [apple]-flavoured _[cat]_.'],
    ['en', 'C; Node; ray', 'C++, C#, Node.js, an X-ray, and [C].'],
    ['en', 'C++; 1,3-butadiene; a => b', '[C++], [1,3-butadiene] and [a => b].'],
    ['de', 'Apfel', 'Apfel- und Birnensaft, Apfelsaft und ein [Apfel].'],
    ['fr', 'père', 'Le grand-père et le [père].'],
    ['zh', '猫; 苹果; 香蕉', '熊猫不吃[蘋果]和[香蕉]，[猫]也不吃。'],
    ['ja', '京都; バイオリン', '東京都と[京都]で[バイオリン]を弾く。'],
    ['th', 'แมว', 'ฉันรัก[แมว]มาก'],
  ],
  'takes the longest term first': [
    ['en', 'potato; sweet potato', 'A [sweet potato] and a [potato]. Sweet, [potato].'],
    ['en', 'sweet potato; potato salad dressing', 'A sweet [potato salad dressing].'],
    ['ja', '東京; 東京都', '[東京都]と[東京]'],
  ],
  'follows a phrase over a wrap, and no further': [
    ['en', 'sweet potato', 'A [sweet\r\npotato], a [sweet-potato], sweet\r\n\r\npotato and sweet\tpotato.'],
  ],
  'ignores spelling that makes no difference': [
    ['fr', 'chêne', 'Un [che\u0302ne], un [CHÊNE] et un chene.'],
    ['de', 'Straße; apfel', 'Die [STRASSE] und der [Apfel].'],
    ['sr', 'jabuka', '[јабука] i [jabuka]'],
  ],
  'keeps letter case where it tells words apart': [
    ['en', 'WHO; US; IT; PC; HTTP', 'Who told us that it was the [WHO]? [PCs] in the [US] use HTTPS or [http].'],
    ['en', 'aid; ram; turkey', 'The AIDS test needs RAM in Turkey. [Turkey] is food. A [RAM] IN A FIELD'],
    ['en', 'Turkey; pear', 'A turkey from [Turkey], with [PEARS].'],
    ['en', 'White House; pear', 'The white house is not the [White House].'],
    ['de', 'Weg; Ware', 'Sie waren wegen Regens weg, auf dem [Weg].'],
  ],
  'reads a list that was typed with capitals': [
    ['en', 'Apple; Pear; Sweet Potato', 'Some [apples], [pears] and [sweet potatoes].'],
    ['en', 'APPLE; PEAR; FIG', 'Some [apples], [pears] and [figs].'],
  ],
};

for (const [behaviour, rows] of Object.entries(cases)) {
  test.each(rows)(`${behaviour}: %s %s`, (language, terms, text) => {
    expect(marked(language, terms, text.replace(/[[\]]/g, ''))).toBe(text);
  });
}

test('of two terms that a word could be, it is the one that it spells', () => {
  const terms = ['glass', 'glasses', 'turkey', 'Turkey'];
  const hits = new TermMatcher(terms, 'en', openLexicon()).find('glasses, glass, Turkey, turkeys');
  expect(hits.map(({ term }) => terms[term])).toEqual(['glasses', 'glass', 'Turkey', 'turkey']);
});
