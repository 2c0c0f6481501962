/** A translation that was built, and not looked up. */
export interface Composed {
  term: string;
  /** In (0, 1]: how usual the pattern and the parts' translations, or the spellings, are. It ignores `attested`. */
  score: number;
  /** Whether the whole is an entry of the target's lexicon, in any sense, or else a word of its frequency list. */
  attested: 'entry' | 'frequency' | null;
  parts: number;
}
