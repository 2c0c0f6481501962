import * as v from 'valibot';
import { LIMITS } from '../../common/limits.ts';

export const wholeNumberUpTo = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));

export const SimilarSchema = v.strictObject({
  from: v.pipe(v.string(), v.description('The language of the word: a code, tag or name.')),
  to: v.pipe(v.string(), v.description('The language of the neighbours wanted. It may be the same.')),
  word: v.pipe(v.string(), v.trim(), v.maxLength(LIMITS.termCharacters)),
  top: v.optional(v.pipe(wholeNumberUpTo(LIMITS.neighbours), v.description('How many neighbours; 10 by default.'))),
});

export type SimilarInput = v.InferInput<typeof SimilarSchema>;
