import * as v from 'valibot';
import { InputError } from '../../common/errors.ts';
import { LIMITS } from '../../common/limits.ts';
import { DIMENSIONS } from '../similar/synset-vectors.ts';
import { METHODS } from './schema.ts';

export const FORMAT = 'wordkin-categorizer';
export const FORMAT_VERSION = 1;

const VectorSchema = v.pipe(
  v.object({
    ids: v.array(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(DIMENSIONS - 1))),
    weights: v.array(v.pipe(v.number(), v.minValue(0), v.maxValue(100))),
  }),
  v.check(({ ids, weights }) => ids.length === weights.length),
);

const ModelSchema = v.object({
  format: v.literal(FORMAT),
  version: v.literal(FORMAT_VERSION),
  method: v.picklist(METHODS),
  /** Each category's synsets, weighted by tf-idf, at length 1. */
  profiles: v.pipe(
    v.array(v.object({ category: v.string(), vector: VectorSchema })),
    v.minLength(2),
    v.maxLength(LIMITS.categories),
  ),
  /** The inverse document frequency of each synset that is in a profile. */
  idf: VectorSchema,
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
