import * as v from 'valibot';
import { CategorizeSchema } from '../../../compare/categorize/schema.ts';
import { tool } from '../tool.ts';

const [text, number] = [v.string(), v.number()];

export const categorizeTool = tool({
  name: 'categorize',
  summary: 'Label documents in any language, from examples, seed words or a saved model',
  request: CategorizeSchema,
  response: v.object({
    labels: v.array(v.object({ category: v.nullable(text), score: number, words: v.array(text) })),
    evaluation: v.optional(
      v.object({
        documents: number,
        accuracy: number,
        macroF1: number,
        categories: v.array(
          v.object({ category: text, documents: number, precision: number, recall: number, f1: number }),
        ),
      }),
    ),
    model: v.optional(v.looseObject({})),
  }),
  async run(request, sources, signal) {
    const { categorize } = await import('../../../compare/categorize/categorize.ts');
    return categorize(request, { ...sources, signal });
  },
});
