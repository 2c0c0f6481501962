import type { LanguageCode } from './languages.ts';

/** A change to a `fold` key, which is tried at each place where it matches, and at all at once. */
export type Respelling = [pattern: RegExp, replacement: string | ((match: string) => string)];

/** How people type a word, where a dictionary writes it otherwise. */
export interface SpellingData {
  /** Changes that give the same word, and are tried on every word. */
  variants?: Respelling[];
  /** Changes that may give another word, and are tried only on one that is not found. */
  loose?: Respelling[];
}

/** `a>b` changes a to b, and `a=b=c` any of them to any other. `before` and `after` are patterns for the context. */
function swaps(list: string, before = '', after = ''): Respelling[] {
  return list.split(' ').flatMap((item) => {
    const forms = item.split(/[=>]/).map((form) => form.replace('∅', ''));
    return forms.slice(0, item.includes('>') ? 1 : undefined).flatMap((from) => {
      const pattern = new RegExp(`(?<=${before})${from}(?=${after})`, 'g');
      return forms.flatMap((to): Respelling[] => (to === from ? [] : [[pattern, to]]));
    });
  });
}

const END = '$| ';
const shift = (by: number) => (kana: string) => String.fromCharCode(kana.charCodeAt(0) + by);
const toned = (item: string): string =>
  Array.from('\u0300\u0301\u0303\u0309\u0323', (tone) => item.replaceAll('*', tone).normalize('NFC')).join(' ');

/** Latin letters that look the same, from a keyboard that lacks the Cyrillic one. */
const LOOKALIKES = swaps('a>а c>с e>е i>і o>о p>р x>х y>у', '', '.*[а-я]|(?<=[а-я].*)');
const hamzas = (yeh: string): Respelling[] => [...swaps(`ؤ=و ئ=${yeh} ؤ=ئ=ء`, '.'), ...swaps('ا=اء', '.', END)];
const nordic = (): SpellingData => ({ loose: swaps('aa=å ae>æ oe>ø ä>æ ö>ø') });
const umlauts = (): SpellingData => ({ loose: swaps('aa>å ae>ä oe>ö ue>ü æ>ä ø>ö') });
const dj = (): SpellingData => ({ loose: swaps('dj>đ') });

/** Each is made on first use. What `fold` and `unaccent` already join, such as ß and ss or ё and е, is not here. */
export const SPELLINGS: Partial<Record<LanguageCode, () => SpellingData>> = {
  ar: () => ({
    variants: [...swaps('ک>ك ی>ي ہ>ه'), ...swaps('ه>ة ی>ى ي=ى', '..', END)],
    loose: [...swaps('ة=ا ة>ه', '..', END), ...hamzas('ي')],
  }),
  be: () => ({ variants: LOOKALIKES, loose: swaps('е>ё у=ў и>і') }),
  bg: () => ({ variants: LOOKALIKES, loose: swaps('ѝ>и') }),
  bn: () => ({ variants: swaps('ড>ড় ঢ>ঢ় য>য়', '.', '(?!\u09bc)'), loose: swaps('ি=ী ু=ূ ঙ=ং ণ=ন ত্=ৎ ঁ>∅') }),
  ca: () => ({ loose: swaps('l[.•]?l>l·l') }),
  da: nordic,
  de: () => ({
    variants: swaps('ae>ä oe>ö ue>ü', '(?<![aeq])'),
    loose: swaps('ph=f th=t ff=fff ll=lll tt=ttt tial=zial tiell=ziell sz>ss'),
  }),
  el: () => ({ loose: swaps('ββ=β λλ=λ ππ=π ττ=τ αί=έ υγ=βγ') }),
  en: () => ({
    loose: [
      ...swaps('our=or', '..', `${END}|[sieafhlyr]`),
      ...swaps('is=iz ys=yz', '...', 'e|ing|ation|able'),
      ...swaps('tre=ter bre=ber ogue=og ence=ense mme=m', '..', `s?(?:${END})`),
      ...swaps('ll=l', '..[aeiou]', 'ed|ing|er|or|ous|ment|ful'),
      ...swaps('ae>e oe>e', '', '...'),
      ...swaps('sulph=sulf grey=gray tyre=tire mould=mold plough=plow aero=air'),
    ],
  }),
  es: () => ({ loose: swaps('n[~y]>ñ', '[aeiou]', '[aeiou]') }),
  et: umlauts,
  fa: () => ({
    variants: [...swaps('ى>ی [ةۀہ]>ه [أإ]>ا أ=ئ'), ...swaps('ا=آ', '^| ')],
    loose: [...hamzas('ی'), ...swaps('ا>أ ا>آ ط=ت', '.')],
  }),
  fi: umlauts,
  fr: () => ({ loose: swaps('ae>æ') }),
  he: () => ({ loose: [...swaps('ו>∅ י>∅', '.', '.'), ...swaps('∅>ו ∅>י', '\\S', '\\S'), ...swaps("''>\"")] }),
  hi: () => ({
    variants: [
      ...swaps('∅>\u093c', '[कखगजडढफ]', '(?!\u093c)'),
      ...swaps('\u093c>∅ ँ=ं'),
      // A nasal before a consonant of its own class is written in full, or as a dot.
      ...swaps('ङ्=ं', '', '[क-घ]'),
      ...swaps('ञ्=ं', '', '[च-झ]'),
      ...swaps('ण्=ं', '', '[ट-ढ]'),
      ...swaps('न्=ं', '', '[च-झट-ढत-धस]'),
      ...swaps('म्=ं', '', '[प-भ]'),
    ],
    loose: swaps('ॉ=ा ऑ=आ यी=ई ये=ए [\u200c\u200d]>∅'),
  }),
  hr: dj,
  hy: () => ({ loose: swaps('եւ=եվ') }),
  id: () => ({ loose: [[/\p{L}+2/gu, (word) => word.replace(/(.+)2/, '$1 $1')]] }),
  is: () => ({ loose: swaps('th>þ oe>ö') }),
  it: () => ({ variants: swaps("a'>à e'>è e'>é i'>ì o'>ò u'>ù", '', END) }),
  ja: () => ({
    variants: swaps('ー=∅', '[ァ-ー]{2}[ァ-ヶ]', '$'),
    loose: [
      [/[ぁ-ゖ]/g, shift(0x60)],
      [/[ァ-ヶ]/g, shift(-0x60)],
      ...swaps('ヴァ=バ ヴィ=ビ ヴェ=ベ ヴォ=ボ ヴ=ブ ィ=イ ェ=エ ォ=オ ・>∅'),
      ...swaps('ー=イ', '[エケセテネヘメレゲゼデベペェ]'),
      ...swaps('ー=ウ', '[オコソトノホモヨロゴゾドボポョォ]'),
      ...swaps('ア=ヤ', '[イリ]'),
      ...swaps('[一―−\\s]>ー ー=∅', '[ァ-ヶ]'),
    ],
  }),
  kk: () => ({ variants: LOOKALIKES, loose: swaps('ə>ә h>һ') }),
  nl: () => ({ loose: swaps('y=ij c=k') }),
  no: nordic,
  pt: () => ({ loose: swaps('cç=ç ct=t pt=t pç=ç', '[aeiouáéíóú]') }),
  ro: () => ({ loose: swaps('î=â', '.', '.') }),
  ru: () => ({ variants: LOOKALIKES, loose: swaps("и>й э=е '>ъ") }),
  sr: dj,
  sv: umlauts,
  th: () => ({ variants: swaps('เเ>แ') }),
  uk: () => ({
    variants: [...LOOKALIKES, ...swaps("[\"*]>' ∅>'", '[бпвмфр]', '[яюєї]')],
    loose: swaps('г=ґ і>ї ï>ї'),
  }),
  ur: () => ({
    variants: [...swaps('ك>ک [يى]>ی [هةۃ]>ہ ه>ھ'), ...swaps('[يى]>ے', '', END)],
    loose: [...swaps('ہ=ھ ن=ں'), ...swaps('ا=آ', '^| '), ...swaps('ہ=ا', '..', END), ...hamzas('ی')],
  }),
  vi: () => ({
    variants: [
      ...swaps(toned('o*a=oa* o*e=oe* u*y=uy*')),
      ...swaps(`i=y ${toned('i*=y*')}`, '[hklmst]|qu', END),
      ...swaps('ð>đ'),
    ],
  }),
};
