import type { Command } from 'commander';
import { quote } from '../../../common/errors.ts';
import { alignColumns } from '../../../formats/export/columns.ts';
import {
  type AddedDictionary,
  addDictionary,
  type DictionaryInfo,
  listDictionaries,
  removeDictionary,
} from '../../../sources/dictionary/dictionaries.ts';
import { addInputOptions } from '../input-options.ts';
import { listFormatOption, printList, warn } from '../listing.ts';
import { watched } from '../progress.ts';

export function register(program: Command): void {
  const dictionary = program.command('dictionary').description('add, download, list and remove your own dictionaries');

  addInputOptions(
    dictionary
      .command('add')
      .description('import pairs from a table, TBX, TMX, XLIFF, PO, SKOS or kaikki.org; they translate both ways')
      .argument('<file>', 'a file, gzipped or not, or - for standard input')
      .requiredOption('--from <language>', 'one language: in a table, that of the first column')
      .requiredOption('--to <language>', 'the other language')
      .option('--from-column <column>', "the heading, or the number from 1, of the --from language's column")
      .option('--to-column <column>', 'the same for the --to language')
      .option('--name <name>', "how results credit it; the file's name by default")
      .option('--licence <licence>', 'the licence that results state for it'),
  ).action(async (file: string, options) => report(await addDictionary(file, options)));

  dictionary
    .command('download')
    .description("download Wiktionary's words of a language from kaikki.org, and add them; run it again to resume")
    .argument('<language>', 'the language of the words')
    .option('--to <language>', 'the language of their translations; English by default')
    .option('--source-url <kaikki=url>', "a mirror's address, or a file's with {lang} for the language")
    .action(async (language: string, { to, sourceUrl }: { to?: string; sourceUrl?: string }) => {
      const { downloadDictionary } = await import('../../../sources/dictionary/download.ts');
      const url = sourceUrl?.replace(/^(kaikki|wiktionary)=/i, '');
      report(await watched((watch) => downloadDictionary({ ...watch, language, to, url, onNote: warn })));
    });

  dictionary
    .command('list')
    .description('list the dictionaries, in the order in which they are asked')
    .addOption(listFormatOption())
    .action(({ format }) => {
      const none = 'No dictionaries yet. Add one with "wordkin dictionary add".';
      printList(listDictionaries({ onNote: warn }), format, table, none);
    });

  dictionary
    .command('remove')
    .description('remove a dictionary, leaving the file that it came from alone')
    .argument('<name>', 'its name in "dictionary list"')
    .option('--from <language>', 'needed when several have the name')
    .option('--to <language>', 'needed when several have the name')
    .action((name: string, options) => {
      removeDictionary(name, options);
      console.log(`Removed ${quote(name)}.`);
    });
}

function report({ name, from, to, pairs, replaced, format, sample, skipped }: AddedDictionary): void {
  if (skipped.rows > 0) {
    const count = skipped.rows.toLocaleString('en');
    console.error(
      format === 'table'
        ? `Rows with a blank side or an overlong entry left out: ${count}, starting with row ${skipped.first}.`
        : `Entries left out, as untranslated or as sentences and not terms: ${count}, starting with number ${skipped.first}.`,
    );
  }
  const size = `${pairs.toLocaleString('en')} pair${pairs === 1 ? '' : 's'}`;
  console.log(`${replaced ? 'Replaced' : 'Added'} ${quote(name)}: ${size} between ${from} and ${to}.`);
  for (const line of alignColumns(sample.map(([source, target]) => [source, '→', target]))) console.log(`  ${line}`);
}

function table(dictionaries: DictionaryInfo[]): string {
  const rows = dictionaries.map(({ name, from, to, pairs, credit }) => [
    name,
    from,
    to,
    pairs.toLocaleString('en'),
    credit.licence,
  ]);
  return alignColumns([['name', 'from', 'to', 'pairs', 'licence'], ...rows], [3]).join('\n');
}
