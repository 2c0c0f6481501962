import type { Command } from 'commander';
import { LIMITS } from '../../../common/limits.ts';
import { jsonText } from '../../../common/printable.ts';
import { wholeNumber } from '../concept-options.ts';
import { addRecordOptions, openRecords, type RecordFlags } from '../records.ts';
import { withVectorProgress } from '../vector-progress.ts';

interface Flags extends RecordFlags {
  from: string;
  to: string;
  top?: number;
}

export function register(program: Command): void {
  const command = program
    .command('similar')
    .description('list the words of another language that are used most like a word')
    .argument('<words...>', 'one or more words; no dictionary needs to have them')
    .requiredOption('--from <lang>', 'the language of the words')
    .requiredOption('--to <lang>', 'the language wanted, which may be the same')
    .option('--top <n>', 'how many for each word; 10 by default', wholeNumber(1, LIMITS.neighbours))
    .addHelpText('after', '\nExample:\n  wordkin similar --from de --to en Geige');
  addRecordOptions(command).action(run);
}

async function run(words: string[], { from, to, top, ...flags }: Flags): Promise<void> {
  const output = openRecords(flags, []);
  const { similar } = await import('../../../compare/similar/similar.ts');
  const results = await withVectorProgress(async (watch) => {
    const found = [];
    for (const word of words) found.push(await similar({ from, to, word, top }, watch));
    return found;
  });
  if (output.format === 'json' && results.length === 1) return output.writeText(`${jsonText(results[0], 2)}\n`);
  await output.write(results, {
    columns: ['word', 'neighbour', 'score'],
    rows: ({ word, neighbours }) => neighbours.map(({ term, score }) => [word, term, score]),
  });
}
