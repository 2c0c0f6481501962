import { validate } from '../../common/validate.ts';
import type { Lexicon } from '../../lexicon/types.ts';
import type { Span } from '../../text/tokens.ts';
import { type Context, contextOf } from './context.ts';
import { Tally, type TermCount } from './counts.ts';
import { type MatchInput, MatchSchema } from './schema.ts';
import { termList } from './term-list.ts';

/** An occurrence. Its offsets are in UTF-16 units, as `String.slice` takes them. */
export interface TermMatch extends Span, Partial<Context> {
  /** As the list has it. */
  term: string;
  /** As the document has it. */
  text: string;
}

export interface Matches {
  /** In order. `document` is an index into the request's. */
  matches: (TermMatch & { document: number })[];
  /** Every term, commonest first. */
  terms: TermCount[];
  /** How many matches each document has. */
  documents: number[];
}

export interface MatchOptions {
  lexicon?: Lexicon;
  signal?: AbortSignal;
}

/**
 * Finds a list's terms in texts: in any form, as whole words, and of those that overlap the longest.
 * @example
 * const { matches } = match({ language: 'en', terms: ['knife'], documents: ['Two knives.'] });
 */
export function match(input: MatchInput, options: MatchOptions = {}): Matches {
  return matchPage(input, { offset: 0, limit: Infinity }, options);
}

/** All the counts, and only some of the matches. */
export function matchPage(
  input: MatchInput,
  { offset, limit }: { offset: number; limit: number },
  { lexicon, signal }: MatchOptions,
): Matches {
  const request = validate(MatchSchema, input, 'request');
  const { terms, matcher } = termList(request.terms, request.language, lexicon);
  const tally = new Tally(terms);
  const matches: Matches['matches'] = [];
  let passed = 0;
  const documents = request.documents.map((text, document) => {
    signal?.throwIfAborted();
    const hits = matcher.find(text);
    tally.addDocument(hits);
    for (const hit of hits) {
      if (passed++ < offset || matches.length >= limit) continue;
      const { term, start, end } = hit;
      const context = request.context ? contextOf(text, hit, request.context) : undefined;
      matches.push({ term: terms[term]!, text: text.slice(start, end), document, start, end, ...context });
    }
    return hits.length;
  });
  return { matches, terms: tally.all(), documents };
}
