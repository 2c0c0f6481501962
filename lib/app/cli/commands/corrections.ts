import type { Command } from 'commander';
import { InputError } from '../../../common/errors.ts';
import { oneLine } from '../../../common/printable.ts';
import { parseSense } from '../../../formats/input/fields.ts';
import type { SavedCorrections } from '../../../sources/corrections/corrections.ts';
import { clearCorrections, listCorrections, saveCorrections } from '../../../sources/corrections/store.ts';
import { collect } from '../concept-options.ts';
import { listFormatOption, printList, warn } from '../listing.ts';

interface AddFlags {
  id?: string;
  from: string;
  to: string;
  accept?: string[];
  reject?: string[];
  sense?: string[];
  forget?: string[];
}

export function register(program: Command): void {
  const corrections = program
    .command('corrections')
    .description("list, add and clear your corrections to concepts' lists");

  corrections
    .command('list')
    .description('list the corrected concepts, the latest first')
    .addOption(listFormatOption())
    .action(({ format }) => {
      const none = 'No corrections yet. Make some on the page of "wordkin serve", or with "corrections add".';
      printList(listCorrections({ onNote: warn }), format, (all) => all.map(describe).join('\n\n'), none);
    });

  corrections
    .command('add')
    .description('correct a concept, for every later run of it')
    .argument('[seeds...]', "the concept's seeds, in any order")
    .option('--id <name>', "the concept's id, under which they outlast a change of seeds")
    .requiredOption('--from <lang>', 'the language of the seeds')
    .requiredOption('--to <lang>', 'the language of the terms')
    .option('--accept <term>', 'a member; may be repeated', collect)
    .option('--reject <term>', 'a term to leave out; may be repeated', collect)
    .option('--sense <seed=term>', "overrule a seed's translation; may be repeated", collect)
    .option('--forget <word>', 'take back what was said of a term, or of a seed; may be repeated', collect)
    .action((seeds: string[], { id, from, to, accept, reject, sense, forget }: AddFlags) => {
      if (!(accept ?? reject ?? sense ?? forget)) {
        throw new InputError('missing-field', 'Nothing to save: give --accept, --reject, --sense or --forget.');
      }
      const senses = sense?.map(parseSense);
      console.log(
        describe(saveCorrections({ id, from, to, seeds, accept, reject, senses, forget, forgetSenses: forget })),
      );
    });

  corrections
    .command('clear')
    .description("remove a concept's corrections")
    .argument('[seeds...]', "the concept's seeds, in any order")
    .option('--id <name>', "the concept's id, with or without its seeds")
    .option('--from <lang>', 'the language of the seeds')
    .option('--to <lang>', 'the language of the terms')
    .option('--all', 'remove those of every concept')
    .action((seeds: string[], { id, from, to, all }) => {
      if (all ? id || from || to || seeds.length > 0 : !(from && to)) {
        throw new InputError('bad-value', 'Give either --from, --to and the seeds or --id, or --all alone.');
      }
      const cleared = clearCorrections(all ? 'all' : { id, from, to, seeds });
      if (cleared === 0 && !all) {
        throw new InputError('not-found', 'That concept has no corrections. "wordkin corrections list" shows all.');
      }
      console.log(`Cleared the corrections of ${cleared} concept${cleared === 1 ? '' : 's'}.`);
    });
}

function describe({ id, from, to, seeds, senses, accept, reject }: SavedCorrections): string {
  const kinds = { senses: senses.map(({ seed, term }) => `${seed}=${term}`), accepted: accept, rejected: reject };
  const lines = Object.entries(kinds).flatMap(([kind, words]) =>
    words.length > 0 ? `  ${kind.padEnd(9)} ${oneLine(words.join('; '))}` : [],
  );
  const title = [id, seeds.join(', ')].filter(Boolean).join(': ');
  return [`${oneLine(title)} (${from} to ${to})`, ...lines].join('\n');
}
