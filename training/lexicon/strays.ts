import type { Sense } from '../../lib/lexicon/types.ts';
import { type Links, votesFor } from './links.ts';
import { JMDICT, WIKDICT } from './sources.ts';
import type { Synset } from './wordnet.ts';

const MINOR = 0.35;

/** The most that WikDict alone is trusted: for a word that it hardly gives a sense, and for the sense's usual word. */
const LEAST_CEILING = 0.4;
const HIGHEST_CEILING = 0.85;

/**
 * WikDict infers some pairs through a third language, and so carries that language's homonyms over. A link that only
 * WikDict makes is dropped if it matters little both to its word and to its sense, and the word is mainly used for
 * another kind of thing. Its dictionaries repeat each other's mistakes, so the rest have a ceiling on their weight.
 */
export function doubtStrays({ byKey }: Links, synsets: Synset[]): void {
  const mostVotes = new Map<Sense, number>();
  for (const senses of byKey.values()) {
    for (const [sense, link] of senses) mostVotes.set(sense, Math.max(mostVotes.get(sense) ?? 0, votesFor(link)));
  }
  for (const senses of byKey.values()) {
    if (senses.size === 0) continue;
    const [mainSense, mainLink] = [...senses].reduce((a, b) => (votesFor(b[1]) > votesFor(a[1]) ? b : a));
    for (const [sense, link] of [...senses]) {
      if (link.claims.some(({ source }) => source !== WIKDICT && source !== JMDICT)) continue;
      const share = votesFor(link) / mostVotes.get(sense)!;
      link.weight = Math.min(link.weight, LEAST_CEILING + (HIGHEST_CEILING - LEAST_CEILING) * share);
      const minor = share < MINOR && votesFor(link) < MINOR * votesFor(mainLink);
      const unlike = synsets[sense]!.category !== synsets[mainSense]!.category;
      if (minor && unlike) senses.delete(sense);
    }
  }
}
