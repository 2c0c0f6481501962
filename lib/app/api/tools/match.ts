import * as v from 'valibot';
import { MatchSchema } from '../../../compare/match/schema.ts';
import { tool } from '../tool.ts';

const [text, number] = [v.string(), v.number()];

/** A reply on AWS may have 6 MB. */
const PAGE = { matches: 50_000, bytes: 4 * 2 ** 20 };

export const matchTool = tool({
  name: 'match',
  summary: "Find a list's terms in texts, in any of their forms",
  request: v.strictObject({
    ...MatchSchema.entries,
    offset: v.optional(v.pipe(number, v.integer(), v.minValue(0), v.description('How many matches to pass over.'))),
  }),
  response: v.object({
    matches: v.array(
      v.object({
        ...{ term: text, text, document: number, start: number, end: number },
        ...{ before: v.optional(text), after: v.optional(text) },
      }),
    ),
    terms: v.array(v.object({ term: text, count: number, documents: number })),
    documents: v.pipe(v.array(number), v.description('How many matches each document has.')),
    next: v.optional(v.pipe(number, v.description('The `offset` of the next page of matches, if there is one.'))),
  }),
  async run({ offset = 0, ...request }, { lexicon }, signal) {
    const { matchPage } = await import('../../../compare/match/match.ts');
    const { matches, ...counts } = matchPage(request, { offset, limit: PAGE.matches }, { lexicon, signal });
    const sizeOf = (value: object): number => Buffer.byteLength(JSON.stringify(value)) + 1;
    let room = Math.max(PAGE.bytes / 4, PAGE.bytes - sizeOf(counts));
    const page = matches.filter((found) => {
      room -= sizeOf(found);
      return room >= 0;
    });
    const next = offset + page.length;
    const total = counts.documents.reduce((sum, count) => sum + count, 0);
    return { matches: page, ...counts, ...(next < total && { next }) };
  },
});
