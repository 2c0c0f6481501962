import type { Meaning, Sense } from '../../../lexicon/types.ts';
import type { Features } from '../../model/trees.ts';
import type { ListedTerm } from '../lists/index.ts';

/** A sense or name that may be a member. */
export interface Candidate {
  meaning: Meaning;
  vector: Float32Array | undefined;
  /** Its ancestors, with `wordnet` evidence. */
  line: Sense[] | undefined;
  /** The likeliest term of another language's lists that has this meaning. */
  bridged?: Listing;
  listed?: Listing;
  /** It stands for a phrase or compound that no dictionary has, and the meaning is its head's. */
  ofHead?: boolean;
  features: Features;
  probability: number;
}

export interface Listing {
  term: ListedTerm;
  /** The meaning's share of the term's use. */
  share: number;
}
