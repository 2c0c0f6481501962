import { mean } from '../lists/statistics.ts';
import type { Entrant } from './pool.ts';
import type { Understood } from './understand.ts';

export interface Ranked {
  entrant: Entrant;
  confidence: number;
}

/** Terms at least this likely to be members are listed. */
export const CUT_OFF = 0.6;

/** A language that found about this many members would probably have found any other common one. */
const FULL_LIST = 40;

/** Each kind of evidence may be right on its own, but one language's word counts for less when the other is silent. */
export function rankPool(entrants: Entrant[], fromText: Understood[], fromBridge: Understood[]): Ranked[] {
  const voice = (members: Understood[]): number =>
    Math.min(1, members.reduce((sum, { confidence }) => sum + confidence, 0) / FULL_LIST);
  // Two languages seldom drift the same way, so a list that the other does not bear out has probably drifted.
  const leading = entrants.filter(({ text, given }) => text > 0.5 && !given);
  const disputed = 1 - mean(leading.map(({ bridge }) => Math.min(1, 2 * bridge)));
  const doubt = { text: voice(fromBridge) * (0.2 + 0.7 * disputed), bridge: voice(fromText) * 0.08 };

  const confidenceOf = ({ given, text, bridge, wordnet, sense }: Entrant): number => {
    if (given) return given === 'outlier' ? CUT_OFF : 1;
    // The bridge cannot speak for a word that no dictionary has.
    const own = text * (1 - doubt.text * (1 - bridge) * (sense === undefined ? 0.7 : 1));
    const carried = bridge * (1 - doubt.bridge * (1 - text));
    // Neighbouring concepts are near misses in every language, so two weak votes are not a strong one.
    const listed = 1 - (1 - Math.max(own, carried)) * (1 - Math.min(own, carried) ** 3);
    return 0.995 * (1 - (1 - listed) * (1 - wordnet));
  };
  return entrants
    .map((entrant) => ({ entrant, confidence: confidenceOf(entrant) }))
    .sort((a, b) => b.confidence - a.confidence);
}
