import type { LanguageCode } from '../../../text/language.ts';

/** The search for the concept in one language's text. */
export interface LanguageSearch {
  language: LanguageCode;
  /** `embedded` is set when the text is WordNet's definitions. */
  corpus: { bytes: number | undefined; embedded: boolean };
  /** For each seed, the words that may stand for it here, with shares that sum to one. */
  seeds: { value: string; share: number }[][];
  /** Likely members by other evidence. They are probed early, and hold the search to the concept. */
  prior?: { term: string; probability: number }[];
  /** Terms that a language model or the request names. They are probed late, and steer nothing. */
  named?: string[];
  accepted: string[];
  /** Non-members that steer the search away, and those that are only left out. */
  barred: string[];
  rejected: string[];
  /** The terms whose lists have been asked for, or are about to be. */
  probes: Probe[];
  samples: Sample[];
}

export interface Probe {
  key: string;
  /** Set when the word is sought as the name of the class, and not as a member. */
  label?: true;
  /** The spellings to search for. */
  forms: string[];
  /** Asked past the budget, of the sources that have none. */
  free?: true;
  /** The most snippets wanted. */
  wanted: number;
  /** Set once answered: how many snippets came, and how many there are. */
  answered?: { snippets: number; count: number | null };
}

/** The lists that one probe brought. */
export interface Sample {
  /** The probe's key, unless it was sought as a label. */
  member: string | null;
  /** Their records. */
  lists: Uint8Array;
}

/** A partition of one language's snippets. */
export interface Window {
  language: LanguageCode;
  samples: { probe: string; label: boolean; forms: string[]; snippets: string[] }[];
  /** Snippets are scarce, so lists without the probe are kept too. */
  keepAll: boolean;
}

export interface Extraction {
  language: LanguageCode;
  samples: Sample[];
}

/** The search with the lists that were read for it this round. */
export function withExtractions(search: LanguageSearch, extractions: Extraction[]): LanguageSearch {
  const found = extractions.filter(({ language }) => language === search.language).flatMap(({ samples }) => samples);
  return { ...search, samples: [...search.samples, ...found] };
}
