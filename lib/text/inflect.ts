import { type Grammar, grammarOf, type WordClass } from './inflection-rules.ts';
import { type LanguageCode, languageOf } from './language.ts';

const MOST_FORMS = 6;
/** How many of the commonest clitics are worth searching for. */
const SEARCHED_PREFIXES = 3;

/** Likely forms of a term in text, the term first. `irregular` holds any plurals that a dictionary gives. */
export function inflect(term: string, language: LanguageCode, irregular: string[] = []): string[] {
  const grammar = grammarOf(language);
  // Where words are not set apart by spaces, a search for the term finds it before any ending.
  if (languageOf(language).unspaced) return [term];
  const lower = term.toLocaleLowerCase(language);
  const endings = [...irregular, ...phraseForms(lower.split(' '), language)];
  const forms = [...cliticForms(lower, endings[0], language, grammar), ...endings];
  return [...new Set([term, ...forms.map((form) => recase(form, lower, term, language))])].slice(0, MOST_FORMS);
}

/** Search engines split words at apostrophes, so those clitics hide nothing. */
function cliticForms(term: string, plural: string | undefined, language: LanguageCode, grammar: Grammar): string[] {
  const { article, prefixes, particles } = grammar;
  if (article) {
    const definite = (text: string): string => text.replaceAll(' ', ` ${article}`);
    const clitics = prefixes.slice(0, SEARCHED_PREFIXES).map(({ clitic }) => clitic);
    const forms = clitics.map((clitic) => clitic + (clitic.endsWith(article) ? definite(term) : term));
    return plural ? [plural, ...forms, article + definite(plural)] : forms;
  }
  if (language !== 'ko') return [];
  // Korean particles come in pairs, one for after a vowel and one for after a consonant.
  const closed = /[\u11a8-\u11c2]$/.test(term.normalize('NFD'));
  const unfit = closed ? ['와', '를', '는', '가'] : ['과', '을', '은', '이'];
  return particles.filter((particle) => !unfit.includes(particle)).map((particle) => term + particle);
}

function phraseForms(words: string[], language: LanguageCode): string[] {
  const grammar = grammarOf(language);
  const head = grammar.head === 'first' ? 0 : words.length - 1;
  const headForms = formsOf(words[head]!, 'noun', grammar);
  const alone = headForms.map((form) => words.with(head, form).join(' '));
  const { frequent } = languageOf(language);
  if (words.length === 1 || headForms.length === 0 || language === 'en') return alone;
  // Adjectives agree with their noun, but what follows a preposition does not: "osos pardos", "pommes de terre".
  if (words.some((word) => frequent.includes(word))) return alone;
  const agreeing = words.map((word, place) =>
    place === head ? headForms[0] : (formsOf(word, 'adjective', grammar)[0] ?? word),
  );
  return [agreeing.join(' '), ...alone];
}

export function formsOf(word: string, wordClass: WordClass, grammar: Grammar): string[] {
  if (grammar.invariable?.test(word)) return [];
  const forms: string[] = [];
  for (const rule of grammar.rules) {
    if (rule.wordClass !== wordClass || word.length <= rule.ending.length || !word.endsWith(rule.ending)) continue;
    const stem = word.slice(0, word.length - rule.ending.length);
    if (!rule.fits(stem)) continue;
    for (const changed of rule.mutates ? grammar.mutate(stem) : [stem]) forms.push(grammar.join(changed, rule.form));
  }
  return forms;
}

/** Gives a form the capitals of its term, word by word. */
function recase(form: string, lower: string, term: string, language: LanguageCode): string {
  if (lower === term) return form;
  const models = term.split(' ');
  const recased = form.split(' ').map((word, place) => {
    const model = models[place] ?? '';
    const small = model.toLocaleLowerCase(language);
    if (word.startsWith(small)) return model + word.slice(small.length);
    return model[0] === small[0] ? word : word.charAt(0).toLocaleUpperCase(language) + word.slice(1);
  });
  return recased.join(' ');
}
