import type { Sense } from '../../lexicon/types.ts';
import type { Belief } from '../senses/beliefs.ts';
import type { LanguageSearch } from './lists/index.ts';

/** What `ranked` carries from stage to stage. */
export interface RankedState {
  /** For each seed, its senses with their shares of belief. */
  senses: Belief<Sense>[][];
  /** The target language's, if it has text, and the bridge's. */
  searches: LanguageSearch[];
}
