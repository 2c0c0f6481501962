import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { basesOf, formsOf } from '../../lib/expand/phrases/grammar.ts';
import { borrow, compose, partsOf } from '../../lib/expand/phrases/index.ts';
import { openLexicon } from '../../lib/lexicon/open.ts';
import { PHRASE_DATA } from '../../lib/text/data/phrases.ts';
import { LANGUAGE_CODES, type LanguageCode } from '../../lib/text/language.ts';

const lexicon = openLexicon();
const terms = (found: { term: string }[]): string[] => found.map(({ term }) => term);

describe('partsOf', () => {
  it.each<[LanguageCode, string, string, string[]]>([
    ['en', 'car insurance', 'insurance', ['car']],
    ['en', 'bill of sale', 'bill', ['sale']],
    ['en', 'credit card fraud', 'fraud', ['credit card']],
    ['de', 'Kfz-Versicherung', 'Versicherung', ['Kfz']],
    ['de', 'Einkommenssteuer', 'Steuer', ['Einkommen']],
    ['de', 'Kreditkartenbetrug', 'Betrug', ['Kreditkarte']],
    ['es', 'impuesto sobre la renta', 'impuesto', ['renta']],
    ['fr', 'taux d’inflation', 'taux', ['inflation']],
    ['ru', 'водяной насос', 'насос', ['водяной']],
    ['ru', 'подоходный налог', 'налог', ['доход']],
    ['fi', 'perintövero', 'vero', ['perintö']],
    ['tr', 'araba sigortası', 'sigorta', ['araba']],
    ['zh', '汽车保险', '保险', ['汽车']],
  ])('splits %s "%s"', (language, text, head, modifiers) => {
    expect(partsOf(text, language, lexicon)).toEqual({ head, modifiers });
  });

  it.each(['Mutter', 'Kubernetes', 'Xqzt-Versicherung', ''])('leaves "%s" alone', (text) => {
    expect(partsOf(text, 'de', lexicon)).toBeUndefined();
  });
});

describe('compose', () => {
  it.each<[string, LanguageCode, string]>([
    ['travel insurance', 'de', 'Reiseversicherung'],
    ['insurance premium', 'de', 'Versicherungsprämie'],
    ['water filter', 'sv', 'vattenfilter'],
    ['water filter', 'fr', "filtre d'eau"],
    ['water filter', 'pl', 'filtr wodny'],
    ['water filter', 'tr', 'su filtresi'],
    ['electric pump', 'es', 'bomba eléctrica'],
    ['electric pump', 'ru', 'электрический насос'],
    ['inheritance tax', 'ja', '相続税'],
  ])('joins "%s" as %s does', (text, to, term) => {
    expect(terms(compose(text, 'en', to, lexicon)).slice(0, 3)).toContain(term);
  });

  it('can keep to what is attested', () => {
    const all = compose('inheritance tax', 'en', 'de', lexicon);
    const attested = compose('inheritance tax', 'en', 'de', lexicon, { attestedOnly: true });
    expect(attested[0]!.term).toMatch(/^Erbschaftss?teuer$/);
    expect(all.some((one) => one.attested === null)).toBe(true);
    expect(attested.every((one) => one.attested !== null)).toBe(true);
  });

  it('follows the senses that the caller favours', () => {
    const first = (unwanted: string): string => {
      const senses = lexicon
        .vocabulary('es')
        .find(unwanted)
        .flatMap((entry) => entry.senses.map(({ sense }) => sense));
      const senseWeight = (sense: number): number => (senses.includes(sense) ? 0.01 : 1);
      return compose('crane wing', 'en', 'es', lexicon, { senseWeight })[0]!.term;
    };
    expect([first('grúa'), first('grulla')]).toEqual(['ala de grulla', 'ala de grúa']);
  });

  it('takes an adjective of another root from related senses', () => {
    const { related } = lexicon.taxonomy;
    expect(terms(compose('renal artery', 'en', 'de', lexicon, { related }))).toContain('Nierenarterie');
  });
});

describe('borrow', () => {
  it.each<[LanguageCode, string, LanguageCode, string]>([
    ['en', 'codeine', 'de', 'Kodein'],
    ['en', 'codeine', 'es', 'codeína'],
    ['en', 'polyethylene', 'fr', 'polyéthylène'],
    ['en', 'hemoglobin', 'uk', 'гемоглобін'],
    ['en', 'thrombosis', 'el', 'θρόμβωση'],
    ['ru', 'амоксициллин', 'en', 'amoxicillin'],
    ['es', 'trombosis', 'de', 'Thrombose'],
  ])('respells %s "%s" in %s', (from, word, to, term) => {
    expect(terms(borrow(word, from, to, lexicon))).toContain(term);
  });

  it.each(['gift', 'gymnasium', 'billion', 'blorpazine'])('finds no German for "%s"', (word) => {
    expect(borrow(word, 'en', 'de', lexicon)).toEqual([]);
  });
});

describe('in every language', () => {
  const language = fc.constantFrom(...LANGUAGE_CODES);

  it('can undo a linking form', () => {
    fc.assert(
      fc.property(language, fc.stringMatching(/^[a-zä]{2,6}(ung|ing|nen|ur|e|a)?$/), (code, word) => {
        const { linking } = PHRASE_DATA[code];
        for (const form of formsOf(word, linking)) expect(basesOf(form, linking)).toContain(word);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('gives a few distinct terms, with scores in range and true attestation', () => {
    const word = fc.constantFrom('water', 'house', 'red', 'of', 'oil', 'morphine', 'calcium', '$&', '(', '𝒳');
    fc.assert(
      fc.property(language, fc.array(word, { maxLength: 3 }), (to, words) => {
        const text = words.join(' ');
        const found = [...compose(text, 'en', to, lexicon), ...borrow(text, 'en', to, lexicon)];
        expect(found.length).toBeLessThanOrEqual(8);
        expect(new Set(terms(found)).size).toBe(found.length);
        for (const { term, score, attested } of found) {
          expect(score > 0 && score <= 1).toBe(true);
          expect(attested === 'entry').toBe(lexicon.vocabulary(to).find(term).length > 0);
          for (const part of partsOf(term, to, lexicon)?.modifiers ?? []) {
            expect(lexicon.vocabulary(to).find(part)).not.toEqual([]);
          }
        }
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
