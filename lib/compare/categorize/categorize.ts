import { setImmediate as pause } from 'node:timers/promises';
import { InputError } from '../../common/errors.ts';
import { validate } from '../../common/validate.ts';
import type { SourceOptions } from '../../sources/options.ts';
import { categorizer, type Label } from './categorizer.ts';
import { type Evaluation, Evaluator } from './evaluation.ts';
import { type Model, parseModel } from './model.ts';
import { type CategorizeInput, CategorizeSchema } from './schema.ts';
import { trainCategorizer } from './train.ts';

export interface Categorized {
  /** One for each document, in order. */
  labels: Label[];
  /** Present when some documents came with a category. */
  evaluation?: Evaluation;
  /** Present with `returnModel`. */
  model?: Model;
}

/**
 * Trains, labels and scores in one call. To label a stream, see `trainCategorizer` and `categorizer`.
 * @example
 * const { labels } = await categorize({ train, trainLanguage: 'en', language: 'es', documents: ['¡Gol!'] });
 */
export async function categorize(
  request: CategorizeInput,
  { signal, ...sources }: SourceOptions & { signal?: AbortSignal } = {},
): Promise<Categorized> {
  const given = validate(CategorizeSchema, request, 'request');
  const { train, seeds, language, trainLanguage = language, method, k, approach } = given;
  if ([train, seeds, given.model].filter(Boolean).length !== 1) {
    throw new InputError('bad-value', 'Give exactly one of "train", "seeds" and "model".');
  }
  if (given.model && (method ?? k ?? given.trainLanguage) !== undefined) {
    throw new InputError(
      'bad-value',
      'A saved model is trained already, and takes no "method", "k" or "trainLanguage".',
    );
  }
  const training = { language: trainLanguage, method, k, approach, signal, lexicon: sources.lexicon };
  let model: Model;
  if (train) model = await trainCategorizer(train, training);
  else if (seeds) model = await (await import('./seeds.ts')).growCategorizer(seeds, { ...sources, ...training });
  else model = parseModel(given.model);

  const label = categorizer(model, { language, approach, lexicon: sources.lexicon });
  const evaluator = new Evaluator(model);
  const labels: Label[] = [];
  for (const document of given.documents) {
    const { text, category } = typeof document === 'string' ? { text: document, category: undefined } : document;
    if (labels.push(label(text)) % 1000 === 0) await pause(undefined, { signal });
    if (category !== undefined) evaluator.add(String(category), labels.at(-1)!.category);
  }
  const evaluation = evaluator.result();
  return { labels, ...(evaluation && { evaluation }), ...(given.returnModel && { model }) };
}
