import type { Command } from 'commander';
import { InputError } from '../../common/errors.ts';
import { type Concept, parseConcept } from '../../concept/concept.ts';
import type { Failure } from '../../concept/result.ts';
import type { CandidateOptions } from '../../formats/input/candidates.ts';

export interface AmongFlags extends Pick<CandidateOptions, 'column' | 'encoding' | 'sheet'> {
  among?: string;
}

export function addAmongOptions(command: Command): Command {
  return command
    .option(
      '--among <file>',
      'rank the candidates in a list, a chat answer or a table, and no others; - for standard input',
    )
    .option('--column <name>', "the heading or number of the candidates' column");
}

/** The concepts, each with the candidates of `--among` if it is given. */
export async function withCandidates<Entry extends Concept | Failure>(
  entries: Entry[],
  { among: file, column, encoding, sheet }: AmongFlags,
  onNote: (note: string) => void,
): Promise<Entry[]> {
  if (file === undefined && column !== undefined) throw new InputError('bad-value', '--column is for --among.');
  const concepts = entries.filter((entry) => !('error' in entry)) as Concept[];
  const [first] = concepts;
  if (file === undefined || !first) return entries;
  if (concepts.some(({ to }) => to !== first.to)) {
    throw new InputError('bad-value', '--among gives terms in one language, so it needs a single --to.');
  }
  const { readCandidates } = await import('../../formats/input/candidates.ts');
  const candidates = await readCandidates(file, { language: first.to, column, encoding, sheet, onNote });
  // A fault of the list is one bad input, and no failure of every concept.
  const { among } = parseConcept({ ...first, among: candidates });
  return entries.map((entry) => ('error' in entry ? entry : { ...entry, among }));
}
