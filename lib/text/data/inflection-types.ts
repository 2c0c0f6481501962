/**
 * How a language's words change in text. Lists are separated by spaces, `_` stands for a space, and `∅` for nothing.
 *
 * A paradigm is written `context/ending:form,form`. A dictionary form with that ending, after a stem whose end matches
 * the context (a regular expression, and optional), swaps it for any of the forms: `[^aeiou]/y:ies` makes "cherries".
 * The first form is the plural, and the next few are the commonest cases. Only inflections belong here: a stemmer
 * would also take derived words, such as "Fischer", for forms of "Fisch".
 */
export interface InflectionData {
  noun?: string;
  adjective?: string;
  verb?: string;
  /**
   * Capital letters for paradigms and particles to use. A rule is repeated for each column of a group that it names:
   * `{ F: 'f s', V: 'v z' }` turns `F:Ven` into `f:ven` and `s:zen`.
   */
  letters?: Record<string, string>[];
  /** Pairs `plain:changed`. A form that starts with `¨` also changes the stem's last such vowel. */
  mutations?: string;
  /** Clitics written onto the front of a word, commonest first. `x>y` gives way to `y`. */
  prefixes?: string;
  /** Clitics and cases written after any ending, commonest first. */
  particles?: string;
  /** A prefix that the later words of a phrase take too. */
  article?: string;
  /** Changes inside a word, from a form to a dictionary form. They are tried only on words that are not entries. */
  patterns?: [RegExp, string, 'verb'?][];
  /** Words that only look inflected. */
  invariable?: RegExp;
  /** Pairs `inner:final` of letters that are written differently at the end of a word. */
  finals?: string;
  /** Which word of a phrase is its noun. The last, unless this says otherwise. */
  head?: 'first';
  /** The fewest letters in a dictionary form that rules may give. Three, unless this says otherwise. */
  shortest?: number;
}
