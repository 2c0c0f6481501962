import { InputError, quote } from '../../common/errors.ts';
import { parseConcept } from '../../concept/concept.ts';
import { run } from '../../expand/run.ts';
import { openResources, type SourceOptions } from '../../sources/open.ts';
import { parseTermLists } from '../concept-alignment/term-lists.ts';
import type { Model } from './model.ts';
import { Trainer, type TrainingOptions } from './train.ts';
import { WEIGHTS } from './weights.ts';

const GROWN_TERMS = 30;

/**
 * Learns categories from a few words each, which `expand` grows.
 * @example
 * const model = await growCategorizer([{ id: 'music', terms: ['guitar', 'concert'] }, ...], { language: 'en' });
 */
export async function growCategorizer(
  categories: { id: string | number; terms: string[] }[],
  { language, method, k, approach, signal, ...sources }: TrainingOptions & SourceOptions,
): Promise<Model> {
  const trainer = new Trainer({ language, method, k, approach, lexicon: sources.lexicon });
  const resources = await openResources(sources);
  try {
    for (const { id, terms: seeds } of parseTermLists(categories)) {
      const concept = { id, from: language, to: language, seeds, top: seeds.length + GROWN_TERMS, llm: false };
      const grow = async () => run(parseConcept(concept), resources, { signal });
      const { terms } = await grow().catch((error: unknown) => {
        if (!(error instanceof InputError)) throw error;
        throw new InputError(error.code, `The category ${quote(id)}: ${error.message}`);
      });
      for (const seed of seeds) trainer.add(id, seed, 1 / seeds.length);
      for (const { term, confidence, origin } of terms) {
        if (origin !== 'translation') trainer.add(id, term, (WEIGHTS.grown * confidence) / GROWN_TERMS);
      }
    }
  } finally {
    resources.close();
  }
  return trainer.finish();
}
