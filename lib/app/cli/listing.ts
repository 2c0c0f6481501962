import { Option } from 'commander';
import { jsonText, oneLine } from '../../common/printable.ts';

export function listFormatOption(): Option {
  return new Option('--format <name>', 'table by default').choices(['table', 'json', 'jsonl']);
}

/** Prints what is stored. `none` goes to standard error in place of an empty table. */
export function printList<Item>(items: Item[], format: string, table: (items: Item[]) => string, none: string): void {
  if (format === 'json') console.log(jsonText(items, 2));
  else if (format === 'jsonl') for (const item of items) console.log(jsonText(item));
  else if (items.length > 0) console.log(table(items));
  else console.error(none);
}

export function warn(message: string): void {
  console.error(`wordkin: ${oneLine(message)}`);
}
