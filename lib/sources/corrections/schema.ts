import * as v from 'valibot';
import { ConceptSchema } from '../../concept/schema.ts';

const texts = v.array(v.string());

const SubjectSchema = v.pick(ConceptSchema, ['from', 'to', 'seeds']);

/** Only what changes is sent, so that two reviewers of one concept keep each other's work. */
export const ChangeSchema = v.strictObject({
  ...v.pick(ConceptSchema, ['from', 'to', 'seeds', 'senses', 'accept', 'reject']).entries,
  forget: v.optional(v.pipe(texts, v.description('Terms to be neither accepted nor rejected.'))),
  forgetSenses: v.optional(v.pipe(texts, v.description('Seeds whose sense is to be chosen by the method again.'))),
});

export const SavedSchema = v.object({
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
