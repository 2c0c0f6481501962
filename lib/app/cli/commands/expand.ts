import type { Command } from 'commander';
import { InputError } from '../../../common/errors.ts';
import { parseConcept } from '../../../concept/concept.ts';
import { failureOf, isFailure } from '../../../concept/result.ts';
import type { Outcome } from '../../../formats/export/formats.ts';
import { parseSense, targetLanguages } from '../../../formats/input/fields.ts';
import { openWordkin } from '../../wordkin.ts';
import { type AmongFlags, addAmongOptions, withCandidates } from '../among.ts';
import { addConceptOptions, type ConceptOptions, collect, conceptFields } from '../concept-options.ts';
import { addInputOptions } from '../input-options.ts';
import { checkOutputFile } from '../output-file.ts';
import { addOutputOptions, chooseOutput, type OutputFlags } from '../output-options.ts';
import { createReporter } from '../reporter.ts';
import { addRunOptions, expandConcept, type RunFlags, wordkinOptions, write } from '../run-concepts.ts';

interface Flags extends AmongFlags, ConceptOptions, OutputFlags, RunFlags {
  from: string;
  to: string[];
  id?: string;
  sense?: string[];
}

export function register(program: Command): void {
  const command = program
    .command('expand')
    .description("find a concept's terms in other languages")
    .argument('[seeds...]', 'a few members of the concept')
    .requiredOption('--from <lang>', 'the language of the seeds')
    .requiredOption('--to <langs>', 'the language wanted, a list such as de,fr,ja, or all', collect)
    .option('--id <name>', "the concept's name in the output; by default its first seeds")
    .option('--sense <seed=term>', "overrule a seed's translation; may be repeated", collect)
    .addHelpText('after', '\nExample:\n  wordkin expand --from en --to fr guitar flute piano');
  addRunOptions(addInputOptions(addOutputOptions(addAmongOptions(addConceptOptions(command))))).action(expand);
}

async function expand(seeds: string[], flags: Flags): Promise<void> {
  const { id, from } = flags;
  const senses = flags.sense?.map(parseSense);
  const concepts = targetLanguages(flags.to, from).map((to) =>
    parseConcept({ id, from, to, seeds, senses, ...conceptFields(flags) }),
  );
  if (senses && concepts.length > 1) {
    throw new InputError('bad-value', '--sense gives a term in one language, so it needs a single --to.');
  }
  const output = chooseOutput(flags, concepts);
  const file = output.path === undefined ? undefined : checkOutputFile(output.path, flags.among ? [flags.among] : []);
  const reporter = createReporter(concepts.length, output.format, flags.quiet);
  const asked = await withCandidates(concepts, flags, reporter.note);
  const outcomes: Outcome[] = [];
  const errors: unknown[] = [];
  const wordkin = await openWordkin(wordkinOptions(flags, reporter));
  try {
    for (const concept of asked) {
      const failed = (error: unknown): Outcome => {
        errors.push(error);
        return failureOf(concept, error);
      };
      outcomes.push(await expandConcept(wordkin, concept, reporter).catch(failed));
      reporter.progress(outcomes.length);
    }
  } finally {
    reporter.clear();
    wordkin.close();
  }
  if (outcomes.every(isFailure)) throw errors[0];
  await write(outcomes, { ...output, options: { ...output.options, single: concepts.length === 1 } }, reporter, file);
  // After the list, where a long one cannot push them off the screen.
  for (const outcome of outcomes) reporter.outcome(outcome);
  reporter.finish();
  if (reporter.failed > 0) process.exitCode = 1;
}
