import * as v from 'valibot';
import { InputError } from '../../common/errors.ts';
import { LIMITS } from '../../common/limits.ts';
import { METHODS } from './schema.ts';
import { PLACES } from './word-reader.ts';

export const FORMAT = 'wordkin-categorizer';
export const FORMAT_VERSION = 2;

const VectorSchema = v.pipe(
  v.object({
    ids: v.array(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(PLACES - 1))),
    weights: v.array(v.pipe(v.number(), v.minValue(0), v.maxValue(100))),
  }),
  v.check(({ ids, weights }) => ids.length === weights.length),
);

const ModelSchema = v.object({
  format: v.literal(FORMAT),
  version: v.picklist([1, FORMAT_VERSION]),
  method: v.picklist(METHODS),
  /** `vector` has a category's telling synsets, by tf-idf, and `senses` all that its words mean. Each has length 1. */
  profiles: v.pipe(
    v.array(v.object({ category: v.string(), vector: VectorSchema, senses: v.optional(VectorSchema) })),
    v.minLength(2),
    v.maxLength(LIMITS.categories),
  ),
  /** The inverse document frequency of each synset that is in a profile. */
  idf: VectorSchema,
  /** The profiles' share of the score. Format 1 and the paper's method have neither this nor `senses`. */
  synsetShare: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
});

/** Plain JSON. It names synsets by their numbers in WordNet 3.0, and so outlasts any one lexicon. */
export type Model = v.InferOutput<typeof ModelSchema>;

/** `name` is for error messages. */
export function parseModel(stored: unknown, name = 'The model'): Model {
  const parsed = v.safeParse(ModelSchema, stored, { abortEarly: true });
  if (parsed.success) return parsed.output;
  if (v.is(v.object({ format: v.literal(FORMAT), version: v.pipe(v.number(), v.gtValue(FORMAT_VERSION)) }), stored)) {
    throw new InputError('newer-format', `${name} is from a newer wordkin. Upgrade to read it.`);
  }
  throw new InputError('damaged-file', `${name} is damaged, or is no categorizer. Train and save it again.`);
}
