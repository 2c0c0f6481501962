import type { LanguageCode } from './languages.ts';

/**
 * The prepositions that a list may repeat before each of its items. A slash joins the forms of one, such as those
 * that take in an article, and the first letters of an elided form end in an apostrophe.
 */
export const PREPOSITIONS: Partial<Record<LanguageCode, string>> = {
  af: 'van met vir in op uit na',
  ar: 'في من على إلى عن مع',
  be: 'у/ў з/са на для ад да па без',
  bg: 'от с/със за на в/във без по към',
  ca: "de/d'/del/dels a/al/als amb per/pel/pels en sense",
  cs: 'z/ze s/se v/ve na pro do od o k/ke bez',
  da: 'af med til for på i fra om uden',
  de: 'mit von/vom aus für in/im/ins an/am/ans auf zu/zum/zur bei/beim ohne gegen nach über durch',
  el: 'από με για σε/στο/στη/στην/στον/στα/στις/στους χωρίς',
  en: 'of with for in on at to from by about against without',
  es: 'de/del a/al con en para por sin sobre contra',
  fa: 'از با در به برای',
  fr: "de/d'/du/des à/au/aux en avec pour dans sur par sans contre chez",
  he: 'של עם על',
  hr: 'od s/sa za u na iz o bez',
  id: 'dari dengan untuk di ke pada tanpa',
  is: 'af með til á í frá úr',
  it: "di/d'/del/dello/della/dell'/dei/degli/delle a/ad/al/allo/alla/all'/ai/agli/alle da/dal/dallo/dalla/dall'/dai/dagli/dalle in/nel/nello/nella/nell'/nei/negli/nelle su/sul/sullo/sulla/sull'/sui/sugli/sulle con per senza",
  lt: 'iš su į be nuo apie',
  lv: 'no ar uz par bez pret',
  nl: 'van met voor in op uit aan naar zonder tegen over',
  no: 'av med til for på i fra om uten',
  pl: 'z/ze w/we na do od dla o bez przez',
  pt: 'de/do/da/dos/das em/no/na/nos/nas ao/à/aos/às por/pelo/pela/pelos/pelas com para sem',
  ro: 'de cu din în la pentru pe fără',
  ru: 'из с/со в/во на для от к/ко о/об по без',
  sk: 'z/zo s/so v/vo na pre do od o k/ku bez',
  sl: 'iz s/z v na za od o brez',
  sr: 'од с/са за у на из о без od s/sa za u na iz o bez',
  sv: 'av med till för på i från om utan',
  uk: 'з/із/зі в/у на для від до про без',
  vi: 'của với cho từ về ở',
};
