import type { LanguageCode } from './languages.ts';

/**
 * How a language joins a noun to what modifies it. Lists are separated by spaces and put the usual item first, and `∅`
 * stands for nothing. Endings are written as in `inflection-types.ts`, but only the first rule that fits a word applies.
 */
export interface PhraseData {
  /**
   * Patterns, separated by `|`. `H` is the head and `C` its `construct` form. The modifier is a noun as it is (`M`), in
   * the plural (`P`), in its `linking` form (`L`) or in the `genitive` (`G`); or it is an adjective (`A`), or a noun
   * made into one (`R`).
   */
  patterns: string;
  linking?: string;
  genitive?: string;
  construct?: string;
  /** An adjective's endings, after the first pattern that the end of its noun matches. Gender is guessed from that. */
  agreement?: Record<string, string>;
  /** Endings that a noun drops, and suffixes that then make it an adjective. The lexicon says which are words. */
  relational?: [endings: string, suffixes: string];
  /** Prepositions and articles that stand between a head and a modifier that follows it. */
  prepositions?: string;
  /** Particles that stand between a modifier and a head that follows it. */
  particles?: string;
  /** Changes to the joined phrase, such as elision. */
  sandhi?: [RegExp, string][];
}

const HEAD_FIRST: PhraseData = { patterns: 'H M|H A' };

export const PHRASE_DATA: Record<LanguageCode, PhraseData> = {
  af: { patterns: 'LH|A H', linking: '(ing|heid|skap|teit)/:s :∅,s,e', prepositions: 'van vir die' },
  ar: {
    patterns: 'H الM|H A|H M|H R',
    agreement: { ة: ':ة', '': ':∅' },
    relational: ['∅ ة ا', 'ي'],
    prepositions: 'على من في عن ضد',
    sandhi: [[/ الال/, ' ال']],
  },
  be: {
    patterns: 'A H|R H|H G',
    genitive: '[гкх]/а:і а:ы я:і ь:і о:а е:я :у,а',
    agreement: { '[ая]|сць': 'ы:ая і:ая', '[ое]': 'ы:ае і:ае', '': ':∅' },
    relational: ['∅ а я ь о', 'ны овы авы скі ычны'],
    prepositions: 'на для з ад па',
  },
  bg: {
    patterns: 'A H|R H|H на M|H за M',
    agreement: { '[ая]|ост': 'ен:на,ена и:а :а', '[ое]': 'ен:но,ено и:о :о', '': ':∅' },
    relational: ['∅ а я о е', 'ен ов ски ичен'],
    prepositions: 'на за от върху с',
  },
  bn: { patterns: 'M H|A H|G H', genitive: '[ািীুূেো]/:র :ের' },
  ca: {
    patterns: 'H de M|H A|H R|H de P',
    agreement: {
      '(?<!em|om|ram)a|ió|tat|tud': 'ic:ica iu:iva ari:ària ós:osa at:ada (al|ar|ble|nt)/:∅ e:a :a',
      '': ':∅',
    },
    relational: ['∅ a e ia', 'al ari ic ar'],
    prepositions: 'de del dels d l la el les els a al per amb sobre contra en',
    sandhi: [[/ de (?=h?[aeiouàèéíòóú])/, " d'"]],
  },
  cs: {
    patterns: 'A H|R H|H G',
    genitive: 'a:y o:a ost:osti [eěí]/:∅ [cčjřšž]/:e :u,a',
    agreement: { 'a|ce|ie|ost|ň': 'ý:á :∅', '[oíe]|um': 'ý:é :∅', '': ':∅' },
    relational: ['∅ a o e ie', 'ní ový ný ský ický'],
    prepositions: 'z ze na pro o za proti',
  },
  da: { patterns: 'LH|A H', linking: '(ing|hed|skab|tet|ion|else|dom)/:s :∅,s,e', prepositions: 'af for på til' },
  de: {
    patterns: 'LH|A H',
    linking: `(ung|heit|keit|schaft|tät|ion|ling|tum)/:s e:en,e,∅,es en:en,ens,∅ (er|el|ik|ie|ur|[aiouys])/:∅,s,n
      :∅,s,en,es,er,e`,
    agreement: {
      'ung|heit|keit|schaft|tät|ion|ik|ur|nz|e': 'e:e el:le :e',
      'chen|um|ment|em|ma|at|o|zeug|werk|gerät|recht|mittel': 'e:es el:les :es',
      '': 'e:er,es,e el:ler,les,le :er,es,e',
    },
    relational: ['∅ e ie ik en', 'lich isch iell ell al'],
    prepositions: 'von vom der des für zur zum auf aus mit gegen im in',
  },
  el: {
    patterns: 'A H|H G|R H',
    genitive: 'μα:ματος ος:ου ός:ού ο:ου ό:ού ας:α ης:η ής:ή ί:ιού [αάηή]/:ς :∅',
    agreement: { 'μα|[οόιί]': 'ός:ό ος:ο :∅', '[αάηή]': 'ός:ή ιος:ια ος:η :∅', '': ':∅' },
    prepositions: 'του της των για από με',
  },
  en: {
    patterns: 'M H|A H|R H|H of M',
    relational: ['∅ e y s', 'al ial ic ical ar ary'],
    prepositions: 'of for on in against to the a an',
  },
  es: {
    patterns: 'H de M|H A|H R|H de P',
    agreement: { '(?<!em|om|ram|lim)a|ión|dad|tad|tud|umbre|is|ie|red|ley|luz': 'o:a dor:dora :∅', '': ':∅' },
    relational: ['∅ a o e ia ía io', 'al ario ico ar ial'],
    prepositions: 'de del la el las los a al para por con sobre contra en',
  },
  et: { patterns: 'LH|A H|L H', linking: 'ne:s,se [aeiu]/:∅ us:us,use :i,u,a,e,∅' },
  fa: HEAD_FIRST,
  fi: { patterns: 'LH|A H', linking: 'nen:s us:us,uden [aeiouyäö]/:∅,n :∅,in' },
  fr: {
    patterns: 'H de M|H A|H R|H à M|H M|H de P',
    agreement: {
      'ion|té|[ae]nce|ure|ie|ise|tte|lle|ée|ude|ine|ère|aison|[sd]eur|ique|loi': `e:e el:elle en:enne if:ive eux:euse er:ère
        ic:ique et:ète :e`,
      'age|[mèt]me|isme|[^e]': ':∅',
      '': 'e:e el:el,elle if:if,ive eux:eux,euse :e,∅',
    },
    relational: ['∅ e ie', 'aire al el ique ier'],
    prepositions: 'de du des d l la le les à au aux en pour par sur contre',
    sandhi: [[/ de (?=h?[aeiouéèêâîôœ])/, " d'"]],
  },
  he: {
    patterns: 'C M|H A|H R',
    construct: 'ה:ת,ה ים:י :∅',
    agreement: { '[הת]': 'י:ית ן:נה ם:מה :ה,ת', '': ':∅' },
    relational: ['∅ ה', 'י'],
    prepositions: 'של על',
  },
  hi: { patterns: 'M H|A H|M का H|M की H', particles: 'का की के' },
  hr: {
    patterns: 'A H|H G|R H',
    genitive: 'a:e ost:osti o:a e:a :a',
    agreement: { 'a|ost': 'an:na i:a :a', '[oe]': 'an:no i:o :o', '': 'an:ni :∅' },
    relational: ['∅ a o e', 'ni ski ovni ički'],
    prepositions: 'za na od',
  },
  hu: { patterns: 'LH|A H|R H', linking: ':∅', relational: ['∅', 'i os es'] },
  hy: { patterns: 'G H|A H', genitive: 'ություն:ության ում:ման ի:ու :ի' },
  id: { ...HEAD_FIRST, prepositions: 'untuk dari atas' },
  is: { patterns: 'LH|A H', linking: 'ur:∅,s,ar a:u,a i:a,is :∅,s,ar,a' },
  it: {
    patterns: 'H di M|H A|H R|H M|H da M|H a M',
    agreement: { '(?<!em|om|amm)a|ione|tà|si|ice|rete': 'o:a :∅', '': ':∅' },
    relational: ['a o e ia io', 'ale ario ico are iale'],
    prepositions:
      'di d del dell della dello dei degli delle da a al all alla per su sul sull sulla sui in con contro il la l',
  },
  ja: { patterns: 'MH|AH|MのH', particles: 'の' },
  ka: { patterns: 'G H|A H', genitive: 'ი:ის ა:ის ე:ის :ს' },
  kk: {
    patterns: 'M C|A H',
    construct: 'қ:ғы к:гі [аоұы]/:сы [әеөүі]/:сі [аоұы][^әеөүі]*/:ы :і',
  },
  ko: { patterns: 'MH|M H|A H', particles: '의' },
  lt: {
    patterns: 'G H|A H',
    genitive: 'as:o is:io,ies ys:io us:aus a:os ė:ės :∅',
    agreement: { '[aė]': 'inis:inė as:a us:i :∅', '': ':∅' },
  },
  lv: {
    patterns: 'G H|A H',
    genitive: 'is:a us:us s:a š:a [ae]/:s :∅',
    agreement: { '[ae]': 's:ā,a š:ā,a :∅', '': 's:ais,s :∅' },
  },
  nl: {
    patterns: 'LH|A H',
    linking: '(ing|heid|schap|teit)/:s,∅,en e:e,en,es :∅,s,en',
    agreement: { '': 'ief:ieve,ief aal:ale,aal eel:ele,eel (e|en)/:∅ :e,∅' },
    prepositions: 'van voor op de het',
  },
  no: { patterns: 'LH|A H', linking: '(ing|het|skap|tet|sjon|dom)/:s :∅,s,e', prepositions: 'av for på til' },
  pl: {
    patterns: 'H A|H R|H G|A H',
    genitive: '[kgl]/a:i ia:ii,i ja:ji a:y ść:ści um:um o:a e:a ek:ku :u,a',
    agreement: { 'a|ść|eć': '[kg]/i:a y:a i:ia', '[oeę]|um': 'y:e i:ie', '': ':∅' },
    relational: ['∅ a o e ia ja', 'owy ny ski iczny yczny yjny'],
    prepositions: 'od do na z ze o dla',
  },
  pt: {
    patterns: 'H de M|H A|H R|H de P',
    agreement: { '(?<!em|om|ram|lim)a|[çs]ão|dade|gem|ise|rede|lei': 'o:a dor:dora :∅', '': ':∅' },
    relational: ['∅ a o e ia io', 'al ário ico ar ial'],
    prepositions: 'de do da dos das a o à ao para por com sobre contra em',
  },
  ro: {
    patterns: 'H de M|H A|H R',
    agreement: { '[ăea]': 'iu:ie os:oasă esc:ească e:e :ă', '': ':∅' },
    relational: ['∅ ă e ie', 'al ar ic'],
    prepositions: 'de pe pentru cu din la a al',
  },
  ru: {
    patterns: 'A H|R H|H G',
    genitive: '[гкхжчшщ]/а:и а:ы я:и [ео]/ль:ля ь:и,я й:я о:а [цжшщ]/е:а е:я ок:ка [ыи]/:∅ :а',
    agreement: {
      '[ая]|[^л]ь': 'ний:няя ый:ая ий:ая ой:ая :∅',
      '[ое]': '[нжчшщ]/ий:ее ый:ое ий:ое ой:ое :∅',
      '[ыи]': '[гкх]/ой:ие ый:ые ий:ие ой:ые :∅',
      '': ':∅',
    },
    relational: ['∅ а я ь о е ия ка', 'ный овый ной овой евой ский овский ический ионный яной очный'],
    prepositions: 'на для с из от по о об за в',
  },
  sk: {
    patterns: 'A H|R H|H G',
    genitive: 'ia:ie a:y o:a ie:ia osť:osti :u,a',
    agreement: { 'a|osť|ň': 'ý:á y:a :∅', '[oe]|um': 'ý:é y:e :∅', '': ':∅' },
    relational: ['∅ a o e ia', 'ný ový ský ický'],
    prepositions: 'z zo na pre o za proti',
  },
  sl: {
    patterns: 'A H|R H|H G',
    genitive: 'a:e ost:osti o:a e:a ek:ka :a',
    agreement: { 'a|ost|ev': 'en:na i:a :a', '[oe]': 'en:no i:o :o', '': 'en:ni :∅' },
    relational: ['∅ a o e', 'en ni ski'],
    prepositions: 'za na od iz',
  },
  sr: {
    patterns: 'A H|H G|R H',
    genitive: 'а:е ост:ости о:а е:а :а',
    agreement: { 'а|ост': 'ан:на и:а :а', '[ое]': 'ан:но и:о :о', '': 'ан:ни :∅' },
    relational: ['∅ а о е', 'ни ски овни ички'],
    prepositions: 'за на од za na od',
  },
  sv: {
    patterns: 'LH|A H',
    linking: '(ing|het|skap|tet|ion|dom)/:s a:∅,e,o,a e:e,∅,s :∅,s,e',
    prepositions: 'av för på till',
    sandhi: [[/(\p{L})\1\1/u, '$1$1']],
  },
  th: { patterns: 'HM|HA', prepositions: 'ของ' },
  tr: {
    patterns: 'M C|A H',
    construct: `[aı]/:sı [ei]/:si [ou]/:su [öü]/:sü [aı]/k:ğı [ei]/k:ği [ou]/k:ğu [öü]/k:ğü [aı][^aeıioöuü]+/:ı
      [ou][^aeıioöuü]+/:u [öü][^aeıioöuü]+/:ü :i`,
  },
  uk: {
    patterns: 'A H|R H|H G',
    genitive: 'ія:ії (нн|тт)/я:я а:и я:і ість:ості ь:я,і о:а е:я ок:ку :у,а',
    agreement: { 'ння|ття|[ое]': 'ий:е ій:є :∅', '[ая]|ість': 'ий:а ій:я :∅', '': ':∅' },
    relational: ['∅ а я ь о е ія ок', 'ний овий евий ський івський ічний ійний ковий'],
    prepositions: 'на для з із від по про за',
  },
  ur: { patterns: 'M H|A H|M کا H|M کی H', particles: 'کا کی کے' },
  vi: { ...HEAD_FIRST, prepositions: 'của cho' },
  zh: { patterns: 'MH|AH', particles: '的', sandhi: [[/的(?=.)/, '']] },
};
