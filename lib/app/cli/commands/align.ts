import { type Command, InvalidArgumentError } from 'commander';
import { InputError } from '../../../common/errors.ts';
import { align } from '../../../compare/concept-alignment/align.ts';
import { MOST_MATCHES } from '../../../compare/concept-alignment/schema.ts';
import { skosMappings } from '../../../compare/concept-alignment/skos.ts';
import { readTermLists } from '../../../compare/concept-alignment/term-list-file.ts';
import type { ReadOptions } from '../../../formats/input/types.ts';
import { wholeNumber } from '../concept-options.ts';
import { addInputOptions } from '../input-options.ts';
import { warn } from '../listing.ts';
import { addRecordOptions, openRecords, type RecordFlags } from '../records.ts';
import { withVectorProgress } from '../vector-progress.ts';

interface Flags extends RecordFlags, Pick<ReadOptions, 'encoding' | 'sheet'> {
  from: string;
  to: string;
  top?: number;
  minScore?: number;
  contexts: boolean;
}

const PAIRS_SHOWN = 3;

export function register(program: Command): void {
  const command = program
    .command('align')
    .description('match the concepts of one vocabulary to those of another')
    .argument('<source>', 'concepts and their terms: a table, a termbase, plain lines, or any export')
    .argument('<target>', 'the concepts to match them to')
    .requiredOption('--from <lang>', 'the language of the source')
    .requiredOption('--to <lang>', 'the language of the target')
    .option('--top <n>', 'the most matches for a concept; 3 by default', wholeNumber(1, MOST_MATCHES))
    .option('--min-score <n>', 'leave out weaker matches; 0 always gives the nearest', fraction)
    .option('--no-contexts', 'use the dictionary alone, and not the corpora')
    .addHelpText('after', '\nExample:\n  wordkin align --from en --to de ours.jsonl theirs.csv --format skos');
  addRecordOptions(addInputOptions(command), ['skos']).action(run);
}

async function run(sourceFile: string, targetFile: string, flags: Flags): Promise<void> {
  const { from, to, top, minScore, contexts, encoding, sheet } = flags;
  if (sourceFile === '-' && targetFile === '-')
    throw new InputError('bad-value', 'Only one file can be standard input.');
  const output = openRecords(flags, [sourceFile, targetFile], ['skos']);
  const source = await readTermLists(sourceFile, { encoding, sheet, language: from });
  const target = await readTermLists(targetFile, { encoding, sheet, language: to });
  const alignment = await withVectorProgress((watch) =>
    align({ from, to, source, target, top, minScore, contexts }, watch),
  );
  const { concepts, notes } = alignment;
  const forPeople = output.format === 'table';
  if (output.format === 'skos') await output.writeText(skosMappings(alignment));
  else {
    await output.write(concepts, {
      columns: ['source', 'target', 'score', 'relation', 'pairs'],
      rows: ({ id, matches }) =>
        matches.length === 0
          ? [[id, '', '', 'no match', '']]
          : matches.map(({ pairs, ...match }) => {
              const shown = pairs.slice(0, forPeople ? PAIRS_SHOWN : undefined);
              const listed = shown.map(
                ({ source, target, basis }) => `${source} ${basis === 'dictionary' ? '=' : '~'} ${target}`,
              );
              return [id, match.id, match.score, match.relation, listed.join(', ')];
            }),
    });
  }
  for (const { message } of notes) warn(message);
  const unmatched = concepts.filter(({ matches }) => matches.length === 0).length;
  if (unmatched > 0) console.error(`Concepts with no match: ${unmatched} of ${concepts.length}.`);
}

function fraction(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && +text <= 1) return +text;
  throw new InvalidArgumentError('It must be a number from 0 to 1.');
}
