import { centroid, cosine } from '../../../lexicon/similarity.ts';
import type { Meaning } from '../../../lexicon/types.ts';
import { languageOf } from '../../../text/language.ts';
import type { Context } from '../context.ts';
import { closest, type Option, optionsOf } from '../seeds/options.ts';

/** A term that a language model proposed, or one of the request's own candidates. */
export interface Proposal {
  typed: string;
  /** Its dictionary form, or else as typed. */
  term: string;
  /** What it may mean. Empty past the shortlist of a long list. */
  options: Option[];
  shortlisted: boolean;
  /** Of its meanings, the one nearest to the concept, and how near that is. */
  meaning?: Meaning;
  vector?: Float32Array;
  nearness: number;
  /** The meaning is only that of the term's head. */
  ofHead: boolean;
}

/** Of a longer list, only this many terms get every kind of evidence. */
const SHORTLIST = 300;
const SENSES_SCREENED = 4;
const HEADS = 200;
const HEAD_LENGTH = { least: 4, most: 14 };

/** The terms that the request or a model names, if either does. */
export function proposedTerms({ concept, job }: Context): string[] | undefined {
  return concept.among ?? (job.proposed?.terms.length ? job.proposed.terms : undefined);
}

/** `isListed` says that the user's text lists a term with the seeds. */
export function readProposals(
  typed: string[],
  centre: Float32Array | undefined,
  context: Context,
  isListed: (term: string) => boolean = () => false,
): Proposal[] {
  if (typed.length <= SHORTLIST) return typed.map((term) => readFully(term, centre, context));
  const screened = screen(typed, centre, context);
  const scores = screened.map(({ typed, nearness }) => (isListed(typed) ? 1 : nearness || 0));
  const least = Float64Array.from(scores).sort().at(-SHORTLIST)!;
  let ties = SHORTLIST - scores.filter((score) => score > least).length;
  return screened.map((proposal, at) =>
    scores[at]! > least || (scores[at] === least && ties-- > 0) ? readFully(proposal.typed, centre, context) : proposal,
  );
}

/** The direction that proposals share. */
export function centreOf(proposals: Proposal[]): Float32Array | undefined {
  return centroid(proposals.map(({ vector }) => [vector, 1]));
}

function readFully(typed: string, centre: Float32Array | undefined, context: Context): Proposal {
  const all = optionsOf(typed, context.to, context);
  const best = closest(all, centre);
  const term = best && !best.ofHead ? best.term : typed;
  return {
    typed,
    term,
    options: all.filter((option) => option.ofHead || option.term === term),
    shortlisted: true,
    meaning: best?.meaning,
    vector: best?.vector,
    nearness: best?.vector && centre ? cosine(best.vector, centre) : Number.NaN,
    ofHead: best?.ofHead ?? false,
  };
}

/** A quick reading, with no respelling and no analysis of compounds. */
function screen(typed: string[], centre: Float32Array | undefined, context: Context): Proposal[] {
  const { lexicon, vectors, to } = context;
  const vocabulary = lexicon.vocabulary(to);
  const cosineOf = centre && vectors?.cosinesWith(centre);
  const meaningsOf = (word: string): Meaning[] => {
    const entries = vocabulary.find(word);
    const name = entries.length === 0 ? vectors?.findName(word) : undefined;
    if (name !== undefined) return [name];
    // Most of the time would go on words that are no form of anything.
    const found = entries.length > 0 || vocabulary.frequency(word) === 0 ? entries : vocabulary.findUninflected(word);
    const meanings: Meaning[] = [];
    for (const { senses } of found) for (const { sense } of senses.slice(0, SENSES_SCREENED)) meanings.push(sense);
    return meanings;
  };
  const near = centre && vectors ? vectors.nearest(centre, HEADS) : [];
  const heads = new Map(
    near.flatMap((meaning) => context.wordsFor(meaning, to).map(({ term }) => [term.toLowerCase(), meaning])),
  );
  /** A compound is worth a closer look only if it ends in a word near the concept. */
  const headOf = (term: string): Meaning[] => {
    if (term.includes(' ')) return meaningsOf(term.split(' ').at(languageOf(to).headFirst ? 0 : -1)!);
    for (let start = Math.max(1, term.length - HEAD_LENGTH.most); start <= term.length - shortestHead; start++) {
      const meaning = heads.get(term.slice(start));
      if (meaning !== undefined) return [meaning];
    }
    return [];
  };
  const shortestHead = languageOf(to).unspaced ? 1 : HEAD_LENGTH.least;
  return typed.map((term) => {
    const proposal: Proposal = {
      typed: term,
      term,
      options: [],
      shortlisted: false,
      nearness: Number.NaN,
      ofHead: false,
    };
    let meanings = meaningsOf(term);
    if (meanings.length === 0) {
      meanings = headOf(term);
      proposal.ofHead = meanings.length > 0;
    }
    proposal.meaning = meanings[0];
    for (const meaning of cosineOf ? meanings : []) {
      const nearness = cosineOf!(meaning);
      if (Number.isNaN(nearness) || nearness <= proposal.nearness) continue;
      proposal.meaning = meaning;
      proposal.nearness = nearness;
    }
    return proposal;
  });
}
