import * as v from 'valibot';
import { ConceptSchema } from '../../concept/schema.ts';

const texts = v.array(v.string());

const SubjectSchema = v.object({
  id: v.optional(
    v.pipe(v.union([v.string(), v.number()]), v.description('Keeps them under this id, whatever the seeds.')),
  ),
  ...v.pick(ConceptSchema, ['from', 'to']).entries,
  seeds: v.optional(ConceptSchema.entries.seeds),
});

/** Only what changes is sent, so that two reviewers of one concept keep each other's work. */
export const ChangeSchema = v.strictObject({
  ...SubjectSchema.entries,
  ...v.pick(ConceptSchema, ['senses', 'accept', 'reject']).entries,
  forget: v.optional(v.pipe(texts, v.description('Terms to be neither accepted nor rejected.'))),
  forgetSenses: v.optional(v.pipe(texts, v.description('Seeds whose sense is to be chosen by the method again.'))),
});

export const SavedSchema = v.object({
  id: v.optional(v.string()),
  from: v.string(),
  to: v.string(),
  seeds: texts,
  senses: v.array(v.object({ seed: v.string(), term: v.string() })),
  accept: texts,
  reject: texts,
  updated: v.string(),
});

export type SubjectInput = v.InferInput<typeof SubjectSchema>;
export type CorrectionChange = v.InferInput<typeof ChangeSchema>;
