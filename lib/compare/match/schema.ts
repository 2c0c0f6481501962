import * as v from 'valibot';
import { LIMITS } from '../../common/limits.ts';
import { wholeNumberUpTo } from '../similar/schema.ts';

const TermSchema = v.union([
  v.string(),
  v.object({
    term: v.string(),
    forms: v.optional(v.pipe(v.array(v.string()), v.description('Other spellings that count as the term.'))),
  }),
]);

export const TermsSchema = v.pipe(v.array(TermSchema), v.description("Words and phrases, or a result's terms."));

export const ContextSchema = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(0),
  v.maxValue(LIMITS.contextCharacters),
  v.description('Adds up to this many characters of its line to each match, as `before` and `after`.'),
);

export const MatchSchema = v.strictObject({
  language: v.pipe(v.string(), v.description('The language of the terms and the documents: a code, tag or name.')),
  terms: TermsSchema,
  documents: v.pipe(v.array(v.string()), v.description('Texts, which the answer knows by their index.')),
  context: v.optional(ContextSchema),
});

export type MatchInput = v.InferInput<typeof MatchSchema>;
export type TermInput = v.InferInput<typeof TermSchema>;

export const OccurrencesSchema = v.strictObject({
  language: v.string(),
  term: v.string(),
  among: v.optional(
    v.pipe(TermsSchema, v.description('Its list, whose longer terms keep their words for themselves.')),
  ),
  offset: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.description('How many to pass over.'))),
  limit: v.optional(v.pipe(wholeNumberUpTo(LIMITS.occurrences), v.description('How many to give; 20 by default.'))),
});

export type OccurrencesInput = v.InferInput<typeof OccurrencesSchema>;
