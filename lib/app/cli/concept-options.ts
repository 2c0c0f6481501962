import { type Command, InvalidArgumentError, Option } from 'commander';
import { LIMITS } from '../../common/limits.ts';
import { type ConceptInput, EVIDENCE, METHODS, POS } from '../../concept/schema.ts';

export type ConceptOptions = Pick<ConceptInput, 'method' | 'evidence' | 'top' | 'not' | 'pos' | 'inCorpus'>;

/** The options that `expand` and `batch` share. */
export function addConceptOptions(command: Command): Command {
  return command
    .addOption(new Option('--method <name>', 'ranked by default; paper is the 2009 method').choices(METHODS))
    .option('--evidence <kinds>', `any of ${EVIDENCE.join(',')}; all by default`, namesFrom(EVIDENCE))
    .option('--top <n>', 'the best N terms, ignoring the confidence cut-off', wholeNumber(1, LIMITS.top))
    .option('--in-corpus', 'only terms that occur in the local corpus')
    .option('--not <term>', 'a non-member, in either language; may be repeated', collect)
    .addOption(
      new Option('--pos <part>', "the seeds' part of speech; chosen with their senses by default").choices(POS),
    );
}

/** The concept's fields among a command's options, leaving out those that were not given. */
export function conceptFields({ method, evidence, top, not, pos, inCorpus }: ConceptOptions): ConceptOptions {
  return {
    ...(method && { method }),
    ...(evidence && { evidence }),
    ...(top && { top }),
    ...(not && { not }),
    ...(pos && { pos }),
    ...(inCorpus && { inCorpus }),
  };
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

export function namesFrom<Name extends string>(known: readonly Name[]): (text: string, earlier?: Name[]) => Name[] {
  return (text, earlier = []) => {
    const names = text.split(',').map((typed) => known.find((name) => name === typed.trim().toLowerCase()));
    if (names.includes(undefined)) throw new InvalidArgumentError(`Choose from ${known.join(', ')}.`);
    return [...earlier, ...(names as Name[])];
  };
}
