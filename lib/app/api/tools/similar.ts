import * as v from 'valibot';
import { SimilarSchema } from '../../../compare/similar/schema.ts';
import { tool } from '../tool.ts';

export const similarTool = tool({
  name: 'similar',
  summary: 'List the words of another language that are used most like a word',
  request: SimilarSchema,
  response: v.object({
    word: v.string(),
    from: v.string(),
    to: v.string(),
    occurrences: v.number(),
    neighbours: v.array(v.object({ term: v.string(), score: v.number(), cosine: v.number() })),
  }),
  async run(request, { home, lexicon }, signal) {
    const { similar } = await import('../../../compare/similar/similar.ts');
    return similar(request, { home, lexicon, signal });
  },
});
