import * as v from 'valibot';
import { LIMITS } from '../../common/limits.ts';
import { TermListSchema } from '../concept-alignment/schema.ts';
import { wholeNumberUpTo } from '../similar/schema.ts';

/** How a word reaches WordNet: through its own language's wordnet, by way of its English translations, or both. */
export const APPROACHES = ['both', 'wordnet', 'translate'] as const;
export const METHODS = ['definitions', 'paper'] as const;

const language = v.pipe(v.string(), v.description('A code, tag or name.'));

export const TrainingSchema = v.strictObject({
  language,
  method: v.optional(
    v.pipe(v.picklist(METHODS), v.description('"paper" takes first senses and their hypernyms alone.')),
  ),
  k: v.optional(v.pipe(wholeNumberUpTo(LIMITS.profileSynsets), v.description("The synsets in a category's profile."))),
  approach: v.optional(v.picklist(APPROACHES)),
});

export const LabellingSchema = v.pick(TrainingSchema, ['language', 'approach']);

export const ExampleSchema = v.object({ text: v.string(), category: v.union([v.string(), v.number()]) });

const described = <Schema extends v.GenericSchema>(schema: Schema, text: string) => v.pipe(schema, v.description(text));

export const CategorizeSchema = v.strictObject({
  ...TrainingSchema.entries,
  language: described(v.string(), 'The language of the documents.'),
  documents: described(
    v.array(v.union([v.string(), v.partial(ExampleSchema, ['category'])])),
    'Those with a category are scored.',
  ),
  train: v.optional(described(v.array(ExampleSchema), 'Examples. Give this, seeds or model.')),
  seeds: v.optional(described(v.array(TermListSchema), 'A few words for each category.')),
  model: v.optional(described(v.looseObject({}), 'A saved model.')),
  trainLanguage: v.optional(
    described(v.string(), 'The language of the examples or seeds. By default, that of the documents.'),
  ),
  returnModel: v.optional(described(v.boolean(), 'True adds the model to the answer, to send again later.')),
});

export type CategorizeInput = v.InferInput<typeof CategorizeSchema>;
export type Method = (typeof METHODS)[number];
export type Training = v.InferInput<typeof TrainingSchema>;
export type Labelling = v.InferInput<typeof LabellingSchema>;
export type Example = v.InferInput<typeof ExampleSchema>;
