import * as v from 'valibot';
import { LIMITS } from '../../common/limits.ts';
import { wholeNumberUpTo } from '../similar/schema.ts';

export const MOST_MATCHES = 20;

export const TermListSchema = v.object({ id: v.union([v.string(), v.number()]), terms: v.array(v.string()) });

const vocabulary = v.pipe(v.array(TermListSchema), v.minLength(1), v.maxLength(LIMITS.alignConcepts));

export const AlignSchema = v.strictObject({
  from: v.pipe(v.string(), v.description('The language of the source concepts: a code, tag or name.')),
  to: v.pipe(v.string(), v.description('The language of the target concepts.')),
  source: vocabulary,
  target: vocabulary,
  top: v.optional(
    v.pipe(wholeNumberUpTo(MOST_MATCHES), v.description('The most matches for a concept; 3 by default.')),
  ),
  minScore: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1), v.description('Weaker matches are left out.'))),
  contexts: v.optional(
    v.pipe(v.boolean(), v.description('False leaves the corpora out, and uses the dictionary alone.')),
  ),
});

export type AlignInput = v.InferInput<typeof AlignSchema>;
