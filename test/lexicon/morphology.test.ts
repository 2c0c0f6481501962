import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openLexicon } from '../../lib/lexicon/open.ts';
import { fold } from '../../lib/text/fold.ts';
import { LANGUAGE_CODES } from '../../lib/text/language.ts';

const lexicon = openLexicon();
const basesOf = (language, text) =>
  lexicon
    .vocabulary(language)
    .findUninflected(text)
    .map(({ term }) => term);
const cases = (table) =>
  Object.entries(table).flatMap(([language, pairs]) => pairs.split(', ').map((pair) => [language, ...pair.split('>')]));

describe('findUninflected', () => {
  test.each(
    cases({
      af: 'honde>hond, katte>kat, bome>boom',
      ar: 'والكلب>كلب, الكلاب>كلب, بالسيارات>سيارة, للبيت>بيت, الأقلام>قلم',
      be: 'сабакі>сабака',
      bg: 'кучетата>куче, ябълките>ябълка',
      bn: 'কুকুরের>কুকুর, বইগুলো>বই',
      ca: "vaques>vaca, gossos>gos, l'arbre>arbre",
      cs: 'psi>pes, knihách>kniha, domy>dům',
      da: 'hundene>hund, katte>kat',
      de: 'Äpfel>Apfel, Äpfeln>Apfel, Füchse>Fuchs, Häusern>Haus, Kinder>Kind, Bäume>Baum, Museen>Museum, roten>rot, Lehrerinnen>Lehrerin',
      el: 'σκύλους>σκύλος, μήλα>μήλο',
      en: "knives>knife, apples>apple, CHERRIES>cherry, mice>mouse, glasses>glass, sweet potatoes>sweet potato, birds of prey>bird of prey, dog's>dog, went>go",
      es: 'luces>luz, leones>león, osos pardos>oso pardo, rojas>rojo, imágenes>imagen',
      et: 'koerad>koer, raamatutes>raamat',
      fa: 'کتاب‌ها>کتاب, درختان>درخت',
      fi: 'koirat>koira, omenoita>omena, hevosen>hevonen, kukan>kukka, talossa>talo',
      fr: "chevaux>cheval, pommes de terre>pomme de terre, l'arbre>arbre, blanches>blanc",
      he: 'והכלבים>כלב, בננות>בננה, לימונים>לימון, בבית>בית, תפוחי האדמה>תפוח אדמה',
      hi: 'कुत्तों>कुत्ता, किताबें>किताब',
      hr: 'jabuke>jabuka, gradovima>grad',
      hu: 'kutyák>kutya, házakban>ház, madarak>madár',
      hy: 'գրքի>գիրք, խնձորները>խնձոր',
      id: 'buku-buku>buku, rumahnya>rumah',
      is: 'hestar>hestur',
      it: "gatti>gatto, mucche>mucca, dell'acqua>acqua",
      ja: '子供たち>子供',
      ka: 'ძაღლები>ძაღლი',
      kk: 'кітаптардың>кітап',
      ko: '사과를>사과, 고양이들은>고양이',
      lt: 'knygų>knyga',
      lv: 'suņi>suns, grāmatas>grāmata',
      nl: 'katten>kat, bomen>boom, huizen>huis',
      no: 'hundene>hund, epler>eple',
      pl: 'psy>pies, książek>książka, kotów>kot',
      pt: 'leões>leão, animais>animal',
      ro: 'câinii>câine, mere>măr',
      ru: 'собаками>собака, яблок>яблоко, огурцы>огурец, лошадей>лошадь, железной дороги>железная дорога, красных>красный',
      sk: 'knihy>kniha',
      sl: 'knjige>knjiga',
      sr: 'јабуке>јабука, jabukama>јабука',
      sv: 'hundarna>hund, flickor>flicka, böcker>bok',
      tr: 'köpekler>köpek, kitabı>kitap, evlerde>ev',
      uk: 'собаки>собака, котів>кіт',
      ur: 'کتابیں>کتاب',
      zh: '孩子们>孩子',
    }),
  )('%s: %s is a form of %s', (language, text, base) => {
    expect(basesOf(language, text)).toContain(base);
  });

  test.each(
    cases({
      en: 'rabies, news, species, physics, building, owner, glass',
      de: 'Fischer, Schäfer, Lehrerin, Hündchen, Gärtner',
      es: 'casa, perrito',
      he: 'כלב',
      ru: 'рыбак',
    }),
  )('%s: %s is a form of nothing', (language, text) => {
    expect(basesOf(language, text)).toEqual([]);
  });

  test('keeps only the senses that can take the form', () => {
    const [{ senses }] = lexicon.vocabulary('en').findUninflected('fished');
    expect(new Set(senses.map(({ sense }) => lexicon.senses.partOfSpeech(sense)))).toEqual(new Set(['verb']));
  });
});

describe('inflect', () => {
  test.each(
    cases({
      en: 'cherry>cherries, mouse>mice, zzyrk>zzyrks, sweet potato>sweet potatoes',
      de: 'Apfel>Äpfel, Fuchs>Füchse, Geige>Geigen',
      es: 'luz>luces, oso pardo>osos pardos',
      fr: 'cheval>chevaux, pomme de terre>pommes de terre',
      ru: 'собака>собаки, стол>столов',
      he: 'לימון>לימונים, כלב>והכלב',
      ar: 'كلب>والكلب',
      ko: '사과>사과와, 수박>수박과',
      sr: 'јабука>јабуке',
    }),
  )('%s: %s may appear as %s', (language, term, form) => {
    const forms = lexicon.vocabulary(language).inflect(term);
    expect(forms[0]).toBe(term);
    expect(forms).toContain(form);
    expect(forms.length).toBeLessThanOrEqual(6);
  });
});

test.each(cases({ en: 'zzyrks>zzyrk', de: 'Zwürfe>zwurf', es: 'zirquis verdes>zirqui verde', he: 'והזירקים>זירק' }))(
  'guessUninflected, %s: %s may be %s',
  (language, text, base) => {
    expect(lexicon.vocabulary(language).guessUninflected(text)).toContain(base);
  },
);

test('any text gives only real entries, and never itself', () => {
  const word = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.constantFrom('', ' ', 's', 'a'.repeat(300), 'a b '.repeat(9)),
  );
  fc.assert(
    fc.property(fc.constantFrom(...LANGUAGE_CODES), word, fc.nat(), (language, noise, index) => {
      const vocabulary = lexicon.vocabulary(language);
      for (const text of [noise, ...vocabulary.inflect(vocabulary.at(index % vocabulary.size).term)]) {
        expect(vocabulary.inflect(text)[0]).toBe(text);
        expect(vocabulary.guessUninflected(text)).not.toContain(fold(text, language));
        for (const { term } of vocabulary.findUninflected(text)) {
          expect(vocabulary.find(term).map((entry) => entry.term)).toContain(term);
          expect(fold(term, language)).not.toBe(fold(text, language));
        }
      }
    }),
  );
});
