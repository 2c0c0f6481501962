import { type Command, InvalidArgumentError, Option } from 'commander';
import { LIMITS } from '../../common/limits.ts';
import { type ConceptInput, EVIDENCE, type Evidence, METHODS } from '../../concept/schema.ts';

export type ConceptOptions = Pick<ConceptInput, 'method' | 'evidence' | 'top' | 'not'>;

/** The options that `expand` and `batch` share. */
export function addConceptOptions(command: Command): Command {
  return command
    .addOption(new Option('--method <name>', 'ranked by default; paper is the 2009 method').choices(METHODS))
    .option('--evidence <kinds>', `any of ${EVIDENCE.join(',')}; all by default`, parseEvidence)
    .option('--top <n>', 'the best N terms, ignoring the confidence cut-off', wholeNumber(1, LIMITS.top))
    .option('--not <term>', 'a non-member, in either language; may be repeated', collect);
}

/** The concept's fields among a command's options, leaving out those that were not given. */
export function conceptFields({ method, evidence, top, not }: ConceptOptions): ConceptOptions {
  return { ...(method && { method }), ...(evidence && { evidence }), ...(top && { top }), ...(not && { not }) };
}

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && +text >= least && +text <= most) return +text;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

function parseEvidence(text: string, earlier: Evidence[] = []): Evidence[] {
  const kinds = text.split(',').map((typed) => EVIDENCE.find((kind) => kind === typed.trim().toLowerCase()));
  if (kinds.includes(undefined)) throw new InvalidArgumentError(`Choose from ${EVIDENCE.join(', ')}.`);
  return [...earlier, ...(kinds as Evidence[])];
}
