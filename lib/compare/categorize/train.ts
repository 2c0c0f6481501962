import { setImmediate as pause } from 'node:timers/promises';
import { InputError, quote } from '../../common/errors.ts';
import { LIMITS } from '../../common/limits.ts';
import { rounded, unit } from '../../common/sparse.ts';
import { validate } from '../../common/validate.ts';
import { openLexicon } from '../../lexicon/open.ts';
import type { Lexicon } from '../../lexicon/types.ts';
import { codeOf, languageOf, resolveLanguage } from '../../text/language.ts';
import { categoryNamer } from './categories.ts';
import { DocumentReader } from './documents.ts';
import { FORMAT, FORMAT_VERSION, type Model } from './model.ts';
import { ProfileBuilder, stored } from './profiles.ts';
import { type Example, ExampleSchema, type Method, type Training, TrainingSchema } from './schema.ts';
import { TopicBuilder } from './topics.ts';
import { WEIGHTS } from './weights.ts';

export interface TrainingOptions extends Training {
  lexicon?: Lexicon;
  signal?: AbortSignal;
}

/** The paper found 900 best. Reading every likely sense brings in several times as many synsets. */
const PROFILE_SIZES: Record<Method, number> = { definitions: 6000, paper: 900 };

/**
 * Learns a profile for each category. The model is plain JSON, to keep as you like.
 * @example
 * const model = await trainCategorizer([{ category: 'sports', text: 'She won the race.' }, ...], { language: 'en' });
 */
export async function trainCategorizer(
  examples: Iterable<Example> | AsyncIterable<Example>,
  options: TrainingOptions,
): Promise<Model> {
  const trainer = new Trainer(options);
  let count = 0;
  for await (const example of examples) {
    const { category, text } = validate(ExampleSchema, example, 'training document');
    trainer.add(String(category), text);
    if (count++ % 1000 === 0) await pause(undefined, { signal: options.signal });
  }
  return trainer.finish();
}

export class Trainer {
  readonly #reader: DocumentReader;
  readonly #builder = new ProfileBuilder();
  readonly #topics: TopicBuilder;
  readonly #name = categoryNamer();
  readonly #method: Method;
  readonly #size: number;
  readonly #languageName: string;
  #examples = 0;

  constructor({ lexicon = openLexicon(), signal: _, ...training }: TrainingOptions) {
    const { language, approach, method = 'definitions', k } = validate(TrainingSchema, training, 'option');
    const code = codeOf(resolveLanguage(language));
    this.#reader = new DocumentReader(lexicon, code, { approach, method });
    this.#topics = new TopicBuilder(lexicon);
    this.#method = method;
    this.#size = k ?? PROFILE_SIZES[method];
    this.#languageName = languageOf(code).name;
  }

  add(category: string, text: string, weight = 1): void {
    if (!category.trim()) throw new InputError('bad-value', `The document ${quote(text)} has a blank category.`);
    const name = this.#name(category);
    const isNew = !this.#builder.has(name);
    // A category's name often says as much as an example does.
    for (const document of isNew ? [name, text] : [text]) {
      const features = this.#reader.featuresOf(document);
      this.#builder.add(name, this.#reader.vectorOf(features), weight);
      const meanings = [...features].flatMap(([{ meanings }, times]) =>
        meanings.map(({ sense, share }) => ({ sense, share: times * share })),
      );
      this.#topics.add(name, meanings, weight);
    }
    this.#examples += weight;
    if (isNew && this.#builder.categories.length > LIMITS.categories) {
      throw new InputError('limit', `There are more than the limit of ${LIMITS.categories} categories.`);
    }
  }

  finish(): Model {
    const { categories } = this.#builder;
    if (categories.length < 2) {
      const found = categories.length === 0 ? 'none' : `only ${quote(categories[0])}`;
      throw new InputError('too-few-categories', `Training needs at least two categories, and found ${found}.`);
    }
    const { profiles, idf } = this.#builder.build(this.#size);
    const empty = profiles.find(({ vector }) => vector.ids.length === 0);
    if (empty) {
      const message = `No ${this.#languageName} word sets the category ${quote(empty.category)} apart. Give it more text.`;
      throw new InputError('empty-category', message);
    }
    const model = { format: FORMAT, version: FORMAT_VERSION, method: this.#method, profiles, idf } as const;
    if (this.#method === 'paper') return model;
    for (const profile of profiles) profile.senses = stored(unit(this.#topics.build(profile.category, this.#size)));
    return { ...model, synsetShare: synsetShareFor(this.#examples / categories.length) };
  }
}

/** A few examples of a category share few synsets with a new document, and the vectors must then do the work. */
export function synsetShareFor(examples: number): number {
  return rounded((WEIGHTS.synsets * examples) / (examples + WEIGHTS.examples));
}
