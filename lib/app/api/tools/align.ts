import * as v from 'valibot';
import { AlignSchema } from '../../../compare/concept-alignment/schema.ts';
import { tool } from '../tool.ts';

const PairSchema = v.object({
  source: v.string(),
  target: v.string(),
  score: v.number(),
  basis: v.picklist(['dictionary', 'similar']),
});

const MatchSchema = v.object({
  id: v.string(),
  score: v.number(),
  relation: v.picklist(['exact', 'close', 'related']),
  pairs: v.array(PairSchema),
});

export const alignTool = tool({
  name: 'align',
  summary: 'Match the concepts of one vocabulary to those of another',
  request: v.strictObject({
    ...AlignSchema.entries,
    skos: v.optional(v.pipe(v.boolean(), v.description('True adds the matches as SKOS mappings, in Turtle.'))),
  }),
  response: v.object({
    from: v.string(),
    to: v.string(),
    concepts: v.array(v.object({ id: v.string(), matches: v.array(MatchSchema) })),
    notes: v.array(v.object({ code: v.string(), message: v.string() })),
    skos: v.optional(v.string()),
  }),
  async run({ skos, ...request }, { home, lexicon }, signal) {
    const alignment = await (await import('../../../compare/concept-alignment/align.ts')).align(request, {
      home,
      lexicon,
      signal,
    });
    return skos
      ? { ...alignment, skos: (await import('../../../compare/concept-alignment/skos.ts')).skosMappings(alignment) }
      : alignment;
  },
});
