import type { Credit } from '../../lib/common/credit.ts';
import type { LanguageCode } from '../../lib/text/language.ts';

export const WORDNET: Credit = {
  name: 'Princeton WordNet 3.0',
  licence: 'WordNet licence',
  url: 'https://wordnet.princeton.edu/',
};
export const WIKTIONARY: Credit = {
  name: 'Wiktionary, linked by the Extended Open Multilingual Wordnet',
  licence: 'CC BY-SA 3.0',
  url: 'https://www.wiktionary.org/',
};
export const CLDR: Credit = { name: 'Unicode CLDR', licence: 'Unicode-3.0', url: 'https://cldr.unicode.org/' };
export const CEDICT: Credit = { name: 'CC-CEDICT', licence: 'CC BY-SA 4.0', url: 'https://cc-cedict.org/' };
export const OPEN_WORDNET: Credit = {
  name: 'Open English WordNet 2021',
  licence: 'CC BY 4.0',
  url: 'https://en-word.net/',
};
export const JMDICT: Credit = {
  name: 'JMdict, of the Electronic Dictionary Research and Development Group',
  licence: 'CC BY-SA 3.0',
  url: 'https://www.edrdg.org/jmdict/j_jmdict.html',
};
export const WORDFREQ: Credit = {
  name: 'wordfreq 3.1.1, by Robyn Speer',
  licence: 'CC BY-SA 4.0',
  url: 'https://github.com/rspeer/wordfreq',
};
export const NAUGHTY_WORDS: Credit = {
  name: 'List of Dirty, Naughty, Obscene, and Otherwise Bad Words, by Shutterstock',
  licence: 'CC BY 4.0',
  url: 'https://github.com/LDNOOBW/List-of-Dirty-Naughty-Obscene-and-Otherwise-Bad-Words',
};
export const LABSE: Credit = {
  name: 'LaBSE, by Google',
  licence: 'Apache-2.0',
  url: 'https://huggingface.co/sentence-transformers/LaBSE',
};
export const UNIHAN: Credit = {
  name: 'Unihan',
  licence: 'Unicode-DFS-2016',
  url: 'https://www.unicode.org/reports/tr38/',
};
export const PYVI: Credit = {
  name: 'pyvi, by Viet-Trung Tran',
  licence: 'MIT',
  url: 'https://github.com/trungtv/pyvi',
};
export const SIMPLEMMA: Credit = {
  name: 'Simplemma 2.0.0, by Adrien Barbaresi, as a test of dictionary forms',
  licence: 'MIT, with tables under ODbL 1.0, CC BY-SA and other open licences',
  url: 'https://github.com/adbar/simplemma',
};
export const MECAB_KO: Credit = {
  name: 'mecab-ko-dic, of the Eunjeon project',
  licence: 'Apache-2.0',
  url: 'https://bitbucket.org/eunjeon/mecab-ko-dic',
};
export const LIBHANGUL: Credit = {
  name: 'The Hanja table of libhangul, by Choe Hwanjin',
  licence: 'BSD-3-Clause',
  url: 'https://github.com/libhangul/libhangul',
};
export const WIKDICT: Credit = {
  name: 'FreeDict+WikDict, from Wiktionary by way of DBnary',
  licence: 'CC BY-SA 3.0',
  url: 'https://www.wikdict.com/',
};

/** The ISO 639-3 codes in the sources' file names. Croatian and Serbian share one file of Wiktionary's. */
export const SOURCE_CODES = Object.fromEntries(
  `af:afr ar:arb be:bel bg:bul bn:ben ca:cat cs:ces da:dan de:deu el:ell en:eng es:spa et:est fa:fas fi:fin fr:fra
  he:heb hi:hin hr:hbs hu:hun hy:hye id:ind is:isl it:ita ja:jpn ka:kat kk:kaz ko:kor lt:lit lv:lav nl:nld no:nob
  pl:pol pt:por ro:ron ru:rus sk:slk sl:slv sr:hbs sv:swe th:tha tr:tur uk:ukr ur:urd vi:vie zh:cmn`
    .split(/\s+/)
    .map((pair) => pair.split(':')),
) as Record<LanguageCode, string>;

/**
 * The wordnets of the Open Multilingual Wordnet 1.4, with how far each is trusted: less if it was built automatically
 * or lists loose synonyms. French is left out for its licence, CeCILL-C.
 */
export const WORDNETS: [language: LanguageCode, file: string, licence: string, trust: number][] = [
  ['ar', 'arb/wn-data-arb', 'CC BY-SA 3.0', 0.55],
  ['bg', 'bul/wn-data-bul', 'CC BY 3.0', 0.75],
  ['ca', 'mcr/wn-data-cat', 'CC BY 3.0', 0.7],
  ['da', 'dan/wn-data-dan', 'WordNet licence', 0.75],
  ['el', 'ell/wn-data-ell', 'Apache-2.0', 0.7],
  ['es', 'mcr/wn-data-spa', 'CC BY 3.0', 0.7],
  ['fi', 'fin/wn-data-fin', 'CC BY 3.0', 0.75],
  ['he', 'heb/wn-data-heb', 'WordNet licence', 0.6],
  ['hr', 'hrv/wn-data-hrv', 'CC BY 3.0', 0.75],
  ['id', 'msa/wn-data-ind', 'MIT', 0.45],
  ['is', 'isl/wn-data-isl', 'CC BY 3.0', 0.55],
  ['it', 'ita/wn-data-ita', 'CC BY 3.0', 0.75],
  ['it', 'iwn/wn-data-ita', 'ODC-By 1.0', 0.6],
  ['ja', 'jpn/wn-data-jpn', 'WordNet licence', 0.55],
  ['lt', 'slk/wn-data-lit', 'CC BY-SA 3.0', 0.65],
  ['nl', 'nld/wn-data-nld', 'CC BY-SA 4.0', 0.6],
  ['no', 'nor/wn-data-nob', 'WordNet licence', 0.75],
  ['pl', 'pol/wn-data-pol', 'WordNet licence', 0.75],
  ['pt', 'por/wn-data-por', 'CC BY-SA 3.0', 0.55],
  ['ro', 'ron/wn-data-ron', 'CC BY-SA', 0.65],
  ['sk', 'slk/wn-data-slk', 'CC BY-SA 3.0', 0.65],
  ['sl', 'slv/wn-data-slv', 'CC BY-SA 3.0', 0.5],
  ['sv', 'swe/wn-data-swe', 'CC BY 3.0', 0.75],
  ['th', 'tha/wn-data-tha', 'WordNet licence', 0.65],
  ['zh', 'cow/wn-data-cmn', 'WordNet licence', 0.65],
];
