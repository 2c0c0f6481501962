import { keyOf } from '../../lexicon/key.ts';
import type { Entry, Lexicon, PartOfSpeech, Vocabulary } from '../../lexicon/types.ts';
import { isCapitalised } from '../../text/characters.ts';
import { type Base, basesOf, withoutClitics } from '../../text/inflect-back.ts';
import type { Language } from '../../text/language.ts';
import { WELL_KNOWN } from '../../text/lemmas.ts';

/** An acronym, and an ending in small letters. */
const ACRONYM = /^\p{Lu}[\p{Lu}\d]+(?=[^\p{Lu}\d]+$)/u;
/** Lengthens a word past the shortest that the rules allow. */
const PADDING = '000';

/** A term, its plural, and an irregular one. */
const FEW_FORMS = 3;
/** A noun that is this well known, next to the verb of its spelling, is as likely to be meant. */
const AS_KNOWN = 0.85;
/** Twice as frequent, on the Zipf scale. */
const TWICE = Math.log10(2);

/** Says which words are forms of which. Endings propose, and the lexicon tells a form from a word that looks like one. */
export class Forms {
  readonly language: Language;
  readonly vocabulary: Vocabulary;
  readonly #lexicon: Lexicon;
  readonly #functionWords: Set<string>;
  readonly #listsVerbs: boolean;

  /** `list` holds the terms that are looked for. */
  constructor(lexicon: Lexicon, language: Language, list: string[] = []) {
    this.language = language;
    this.vocabulary = lexicon.vocabulary(language.code);
    this.#lexicon = lexicon;
    const { frequent, stopWords, articles, conjunctions } = language;
    this.#functionWords = new Set([...frequent, ...stopWords, ...articles, ...conjunctions].map(this.keyOf));
    const verbs = list.filter((term) => this.entriesOf(term).some((entry) => this.#isKnownAs(entry, 'verb')));
    this.#listsVerbs = verbs.length > list.length / 2;
  }

  /** A dash has no letters to fold, and stands for itself. A fragment keeps its hyphen. */
  keyOf = (text: string): string => (keyOf(text, this.language.code) || text) + (this.isFragment(text) ? '-' : '');

  /** Part of a closed compound, whose rest is left for a later word or line: "Apfel- und Birnensaft". */
  isFragment(text: string): boolean {
    return this.language.compounds && text.endsWith('-') && /\p{L}-$/u.test(text);
  }

  /** A word's own key, and then every key that it might be a form of. Most of those are not words. */
  possibleKeys(text: string): string[] {
    const key = this.keyOf(text);
    const keys = [key];
    if (this.isFragment(text)) return keys;
    const add = (other: string | undefined): unknown => other === undefined || keys.includes(other) || keys.push(other);
    for (const base of this.#guesses(key)) add(base.key);
    for (const { term } of this.vocabulary.findUninflected(key, true)) add(this.keyOf(term));
    add(this.#acronymIn(text, key));
    return keys;
  }

  /** Whether a word that stands alone is a form of `base`, which is one of its `possibleKeys`. */
  isFormOf(text: string, base: string): boolean {
    const key = this.keyOf(text);
    if (key === base || this.#acronymIn(text, key) === base) return true;
    if (this.#functionWords.has(key)) return false;
    const own = this.entriesOf(text).filter(({ term }) =>
      isCapitalised(text) ? isCapitalised(term) || !this.language.capitalNouns : !isCapitalised(term),
    );
    const known = this.vocabulary.findUninflected(key);
    // "Reisen" is a form of "Reise", and only looks like one of "Reis".
    const isNearer = (entry: Entry, other = this.keyOf(entry.term)): boolean =>
      other !== base && other.startsWith(base) && key.includes(other) && !this.#inflects(entry, base);
    if (known.some((entry) => isNearer(entry) && this.familiarity(entry) >= WELL_KNOWN)) return false;

    const isBase = (guess: Base): boolean => guess.key === base && this.#isSure(guess, key);
    const entries = this.entriesOf(base);
    if (entries.length === 0) return own.length + known.length === 0 && this.#guesses(key).some(isBase);
    // The lexicon is wary of words in their own right, such as "said", "longer" and "antibiotics".
    const proposed = basesOf(key, this.language.code, true)
      .filter((guess) => guess.key === base && (guess.wordClass !== 'noun' || !guess.loose))
      .map(({ wordClass }) => wordClass);
    const bold = this.vocabulary.findUninflected(key, true);
    return entries.some((entry) => {
      const confirmed = known.filter(({ term }) => term === entry.term).flatMap(this.#classesOf);
      const irregular = bold.filter(({ term }) => term === entry.term).flatMap(this.#classesOf);
      return [...confirmed, ...proposed, ...irregular.filter((wordClass) => wordClass !== 'noun')].some(
        (wordClass) =>
          this.#isMeantAs(entry, wordClass) && own.every((word) => this.#givesWay(word, entry, wordClass, key)),
      );
    });
  }

  /** The other words of a phrase leave little room for chance, so its ending is enough. */
  isFormInPhrase(text: string, base: string): boolean {
    // English adjectives agree with nothing: "printer paper" is no print paper.
    const classes = this.language.code === 'en' ? ['noun'] : ['noun', 'adjective'];
    const fits = ({ key, wordClass }: Base): boolean => key === base && classes.includes(wordClass);
    return this.#guesses(this.keyOf(text)).some(fits) || this.isFormOf(text, base);
  }

  /** The keys of the dictionary forms of a term that was listed in another form, such as the plural. */
  dictionaryKeys(term: string): string[] {
    if (this.entriesOf(term).length > 0) return [];
    const known = this.vocabulary.findUninflected(term);
    if (known.length > 0) {
      const nouns = known.filter((entry) => this.familiarity(entry, 'noun') > 0).map((entry) => this.keyOf(entry.term));
      return nouns.filter((base) => this.isFormOf(term, base)).slice(0, 1);
    }
    // Names only happen to end as plurals do.
    if (isCapitalised(term) && !this.language.capitalNouns) return [];
    const bases = basesOf(this.keyOf(term), this.language.code).filter(({ loose }) => !loose);
    return bases.map(({ key }) => key).filter((key) => !this.vocabulary.frequency(key) && !this.isOrdinary(key));
  }

  entriesOf(text: string): Entry[] {
    return this.vocabulary.find(text);
  }

  /** Whether the lexicon has this very spelling, or with `inflected` a word in this case that it is a form of. */
  isSpeltSo(text: string, inflected = false): boolean {
    const isAlike = ({ term }: Entry): boolean => isCapitalised(term) === isCapitalised(text);
    return (
      this.entriesOf(text).some(({ term }) => term === text) ||
      (inflected && this.vocabulary.findUninflected(text).some(isAlike))
    );
  }

  /** Whether it is a word when written in small letters. */
  isOrdinary = (text: string): boolean =>
    this.#functionWords.has(this.keyOf(text)) ||
    [...this.entriesOf(text), ...this.vocabulary.findUninflected(text)].some(({ term }) => !isCapitalised(term));

  /** How well known its commonest sense is, from 0 to 1. */
  familiarity({ senses }: Entry, wordClass?: PartOfSpeech): number {
    const facts = this.#lexicon.senses;
    const chosen = senses.filter(({ sense }) => !wordClass || facts.partOfSpeech(sense) === wordClass);
    return Math.max(0, ...chosen.map(({ sense, weight }) => weight * facts.commonness(sense)));
  }

  #classesOf = ({ senses }: Entry): PartOfSpeech[] => [
    ...new Set(senses.map(({ sense }) => this.vocabulary.partOfSpeech(sense))),
  ];

  /** By rule alone, with and without clitics. */
  #guesses(key: string): Base[] {
    const { code } = this.language;
    const guesses = basesOf(key, code, true);
    for (const bare of withoutClitics(key, code)) {
      guesses.push({ key: bare, wordClass: 'noun', loose: false }, ...basesOf(bare, code));
    }
    return guesses;
  }

  #acronymIn(text: string, key: string): string | undefined {
    const acronym = isCapitalised(text) ? ACRONYM.exec(text)?.[0] : undefined;
    if (acronym === undefined) return undefined;
    const base = this.keyOf(acronym);
    const isEnding = (guess: Base): boolean => guess.key === PADDING + base && guess.wordClass === 'noun';
    return this.#guesses(PADDING + key).some(isEnding) ? base : undefined;
  }

  /** Whether a rule can be trusted for a word that the lexicon lacks. A "phisher" is not more phish. */
  #isSure({ key, wordClass, loose }: Base, form: string): boolean {
    if (wordClass === 'noun') return !loose || form.startsWith(key);
    return wordClass === 'verb' || this.language.code !== 'en';
  }

  /** Some entries are only another's plural or variant, as "eggs" and "Türe". */
  #inflects(entry: Entry, base: string): boolean {
    return this.entriesOf(base).some((other) => sharesSense(entry, other));
  }

  /** Who lists "bear" among animals does not mean "born". Among verbs it does, and "run" is a verb anywhere. */
  #isMeantAs(entry: Entry, wordClass: PartOfSpeech): boolean {
    if (wordClass === 'noun') return this.#classesOf(entry).includes('noun');
    if (!this.#isKnownAs(entry, wordClass)) return false;
    if (wordClass !== 'verb' || this.#listsVerbs) return true;
    return this.familiarity(entry, 'noun') < AS_KNOWN * this.familiarity(entry, 'verb');
  }

  #isKnownAs(entry: Entry, wordClass: PartOfSpeech): boolean {
    const least = Math.min(WELL_KNOWN, this.familiarity(entry));
    return this.#classesOf(entry).includes(wordClass) && this.familiarity(entry, wordClass) >= least;
  }

  /** Whether a text that is the entry `word` may still be read as a form of `base`. */
  #givesWay(word: Entry, base: Entry, wordClass: PartOfSpeech, key: string): boolean {
    if (sharesSense(word, base)) return true;
    const familiarity = this.familiarity(word);
    const isMain = this.familiarity(base, wordClass) === this.familiarity(base);
    const isRare = familiarity < WELL_KNOWN;
    if (wordClass === 'verb') {
      // "Seed" is a verb of its own, and "building" better known than "build".
      const isLesser = isMain ? familiarity < this.familiarity(base) : isRare;
      return isLesser && this.familiarity(word, 'verb') < familiarity / 2;
    }
    if (wordClass !== 'noun') return isMain && (isRare || this.familiarity(word, wordClass) === familiarity);
    // "Roberts" is a name of its own.
    if (isCapitalised(word.term) && isCapitalised(base.term) && !this.language.capitalNouns) return false;
    if (isRare) return true;
    // Where the rules allow few forms, "arms" is a real one. Where they allow many, "Reise" is none of "Reis".
    const forms = this.vocabulary.inflect(base.term);
    if (!isMain || forms.length > FEW_FORMS || this.keyOf(forms[1] ?? '') !== key) return false;
    // Outside English a singular may well end as a plural does: "fils" is a son far more often than it is threads.
    return this.language.code === 'en' || (word.frequency ?? 0) <= (base.frequency ?? 0) + TWICE;
  }
}

function sharesSense(one: Entry, other: Entry): boolean {
  return one.senses.some(({ sense }) => other.senses.some((link) => link.sense === sense));
}
