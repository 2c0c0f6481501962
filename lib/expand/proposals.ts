import { InputError } from '../common/errors.ts';
import type { Concept } from '../concept/concept.ts';
import type { ModelAnswer, Proposed, Question } from '../sources/llm/types.ts';
import type { Job, Resources } from './types.ts';

/** The name of the language model that a concept is put to, if any. */
export function modelFor({ llm: wanted, method }: Concept, { llm }: Resources): string | undefined {
  if (wanted && !llm) throw new InputError('no-llm', 'The request asks for a language model, and none is set up.');
  return wanted === false || method === 'paper' ? undefined : llm?.name;
}

/** Asked with the `count` stage's queries. Corrections stay out of it, since their terms may be from the user's text. */
export function questionOf({ llm, concept: { from, to, seeds, not, pos } }: Job): Question | undefined {
  return llm === undefined ? undefined : { from, to, seeds, not, ...(pos && { pos }) };
}

/** The job as `chooseSenses` takes it. Without proposals it goes on to the ordinary list. */
export function withProposals(job: Job, { proposed, failure, tokens }: ModelAnswer): Job {
  const charged = { ...job, queries: job.queries + 1, tokens: tokens ?? { inputTokens: 0, outputTokens: 0 } };
  if (!proposed) return { ...charged, failures: [...job.failures, failure!] };
  if (isEcho(proposed, job.concept)) {
    const message = 'The language model proposed no term but the seeds again, so its answer was not used.';
    return { ...charged, notes: [...job.notes, { code: 'llm-unused', message }] };
  }
  const credit = { name: `The language model ${job.llm}`, licence: "its provider's terms" };
  return { ...charged, proposed, credits: [...job.credits, credit] };
}

/** A model too small for the task gives back what it was given, or one word for everything. */
function isEcho({ translations, terms }: Proposed, { seeds }: Concept): boolean {
  const said = new Set([...seeds, ...translations].map((word) => word?.toLowerCase()));
  return terms.length > 0 && terms.every((term) => said.has(term.toLowerCase()));
}
