import { expect, test } from 'vitest';
import { cleanTerms } from '../../training/lexicon/clean.ts';
import { emptyLinks } from '../../training/lexicon/links.ts';
import { placeMeanings } from '../../training/lexicon/place.ts';
import { WIKDICT, WIKTIONARY } from '../../training/lexicon/sources.ts';
import { parseArticle } from '../../training/lexicon/wikdict.ts';

test.each([
  ['ru', 'соба́ка, пёс (разг.), sobaka', ['собака', 'пёс']],
  ['de', 'Sonder-, -ung, Haus', ['Haus']],
  ['he', 'שֻׁלְחָן', ['שולחן']],
  ['ar', 'كَلْب‎', ['كلب']],
  ['ko', '愛國者, 애국자', ['애국자']],
  ['sr', 'ljȕbāv, Njemačka', ['љубав', 'Њемачка']],
  ['hr', 'кућа', ['kuća']],
  ['zh', '明亮+的、蘋果、T恤、pingguo', ['明亮', '苹果', 'T恤']],
])('%s: %s is cleaned', (language, text, terms) => {
  expect(cleanTerms(text, language)).toEqual(terms);
});

test('reads an article with several meanings', () => {
  expect(parseArticle('Ball /bal/ <n, masc>\n1. balle, ballon 2.\nSpielgerät\n 3.\nKugel\n2. bal\nTanzfest\n')).toEqual(
    {
      headword: 'Ball',
      tag: 'n',
      groups: [
        { translations: 'balle, ballon', glosses: ['Spielgerät', 'Kugel'] },
        { translations: 'bal', glosses: ['Tanzfest'] },
      ],
    },
  );
});

test('a meaning goes to the sense that its hint or its other languages point to, or else to a new one', () => {
  const synset = (definition) => ({ partOfSpeech: 'noun', definition, words: [], hypernyms: [], related: [] });
  const synsets = [synset('a club used in games'), synset('a flying mammal')];
  const links = emptyLinks();
  const known = (language, term, sense) =>
    links[language].add(sense, { term, source: WIKTIONARY, trust: 0.9, vote: 1 });
  known('en', 'bat', 0);
  known('en', 'bat', 1);
  known('de', 'Schläger', 0);
  const meaning = (words, hint) => ({
    source: WIKDICT,
    words: new Map(Object.entries(words).map(([language, term]) => [language, [term]])),
    partOfSpeech: 'noun',
    standsAlone: true,
    hint,
  });
  const meanings = [
    meaning({ en: 'bat', fi: 'lepakko' }, 'small mammal'),
    meaning({ en: 'bat', de: 'Schläger', fi: 'maila' }),
    meaning({ de: 'Fernweh', fi: 'kaukokaipuu' }),
  ];
  placeMeanings(meanings, links, synsets);
  const sensesOf = (term) => [...links.fi.sensesOf(term).keys()];
  expect(['lepakko', 'maila', 'kaukokaipuu'].map(sensesOf)).toEqual([[1], [0], [2]]);
});
