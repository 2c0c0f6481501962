import { jsonText } from '../../common/printable.ts';
import { phrasesOf, resultsOf } from './results.ts';
import type { Outcomes } from './types.ts';

/** Phrase patterns, which the `EntityRuler` splits with its own language's tokenizer. */
export async function* spacy(outcomes: Outcomes): AsyncGenerator<string> {
  for await (const result of resultsOf(outcomes)) {
    yield phrasesOf([result])
      .map(({ text, term }) => `${jsonText({ label: result.id, pattern: text, id: term })}\n`)
      .join('');
  }
}
