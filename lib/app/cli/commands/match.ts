import { type Command, Option } from 'commander';
import { InputError } from '../../../common/errors.ts';
import { LIMITS } from '../../../common/limits.ts';
import { describePlace, type Place, UNITS } from '../../../common/place.ts';
import { countByPlace, countByTerm, type FileMatch, matchFiles } from '../../../compare/match/files.ts';
import { readListedTerms } from '../../../formats/input/lists/read.ts';
import { wholeNumber } from '../concept-options.ts';
import { warn } from '../listing.ts';
import { formatBytes, progressBar } from '../progress.ts';
import { addRecordOptions, type Layout, openRecords, type RecordFlags } from '../records.ts';

const COUNTS = ['term', 'file', 'document'] as const;

interface Flags extends RecordFlags {
  lang: string;
  count?: (typeof COUNTS)[number];
  context?: number;
  field?: string;
  encoding?: string;
  listEncoding?: string;
  sheet?: string;
}

/** Characters on each side of a match, in the formats that people read. */
const USUAL_CONTEXT = 40;
const TERMS_SHOWN = 5;

export function register(program: Command): void {
  const command = program
    .command('match')
    .description("find a list's terms in documents, in any of their forms")
    .argument('<list>', 'terms on lines, a table, or any format that wordkin exports')
    .argument('<paths...>', 'files and folders, in any format that "corpus add" reads; - for standard input')
    .requiredOption('--lang <lang>', 'the language of the terms and the documents')
    .addOption(new Option('--count <by>', 'give counts, and not the matches').choices(COUNTS))
    .option('--context <n>', 'characters to show on each side of a match', wholeNumber(0, LIMITS.contextCharacters))
    .option('--field <name>', 'the JSON field or table column that holds the text; text by default')
    .option('--encoding <name>', "the documents' encoding, such as windows-1252; utf-8 by default")
    .option('--list-encoding <name>', "the list's encoding; utf-8 by default")
    .option('--sheet <name>', "the list's sheet, if it is a workbook")
    .addHelpText('after', '\nExample:\n  wordkin match fruit.txt --lang de recipes/ --count term');
  addRecordOptions(command).action(run);
}

async function run(listFile: string, paths: string[], flags: Flags): Promise<void> {
  const { lang: language, count, field, encoding, listEncoding, sheet } = flags;
  if (listFile === '-' && paths.includes('-'))
    throw new InputError('bad-value', 'Only one file can be standard input.');
  const output = openRecords(flags, [listFile, ...paths]);
  const terms = await readListedTerms(listFile, { language, encoding: listEncoding, sheet });
  const forPeople = output.format === 'table';
  // A table shows other numbers as scores.
  const amount = (number: number): string | number => (forPeople ? number.toLocaleString('en') : number);

  const bar = progressBar({ format: formatBytes });
  const isPrinting = process.stdout.isTTY && !flags.output && count !== 'term';
  const options: Parameters<typeof matchFiles>[2] = {
    ...{ language, field, encoding },
    context: flags.context ?? (output.format.startsWith('json') ? 0 : USUAL_CONTEXT),
    onProgress: (progress) => !isPrinting && 'done' in progress && bar.update('Reading', progress.done, progress.total),
    onNote(note) {
      bar.clear();
      warn(note);
    },
  };
  let found = 0;
  async function* counted<Item>(items: AsyncIterable<Item | Item[]>): AsyncGenerator<Item> {
    for await (const batch of items) {
      for (const item of Array.isArray(batch) ? batch : [batch]) {
        found++;
        yield item;
      }
    }
  }

  try {
    if (count === 'term') {
      const counts = await countByTerm(terms, paths, options).finally(bar.clear);
      return await output.write(counts, {
        columns: ['term', 'count', 'documents'],
        right: [1, 2],
        rows: ({ term, count, documents }) => [[term, amount(count), amount(documents)]],
      });
    }
    if (count) {
      await output.write(counted(countByPlace(terms, paths, { ...options, by: count })), {
        columns: forPeople ? [count, 'count', 'commonest terms'] : ['file', 'place', 'term', 'count'],
        right: [1],
        rows({ count, terms, ...place }) {
          if (!forPeople) return terms.map((each) => [place.file, partOf(place), each.term, each.count]);
          const shown = terms.slice(0, TERMS_SHOWN).map((each) => `${each.term} ${amount(each.count)}`);
          return [[describePlace(place), amount(count), shown.join(', ')]];
        },
      });
    } else await output.write(counted(matchFiles(terms, paths, options)), forPeople ? CONCORDANCE : MATCH_TABLE);
  } finally {
    bar.clear();
  }
  if (found === 0) console.error('No matches.');
}

const CONCORDANCE: Layout<FileMatch> = {
  columns: ['place', 'term', '', 'match'],
  right: [2],
  rows: ({ term, before = '', text, after = '', ...place }) => [
    [describePlace(place), term, before, `[${text}]${after}`],
  ],
};

const MATCH_TABLE: Layout<FileMatch> = {
  columns: ['term', 'text', 'file', 'place', 'start', 'end', 'before', 'after'],
  rows(found) {
    const { term, text, file, start, end, before = '', after = '' } = found;
    return [[term, text, file, partOf(found), start, end, before, after]];
  },
};

function partOf(place: Place): string {
  return describePlace(Object.fromEntries(UNITS.map((unit) => [unit, place[unit]])));
}
