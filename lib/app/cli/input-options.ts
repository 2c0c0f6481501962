import type { Command } from 'commander';

/** The options of every command that reads a table. They parse to the table reader's `ReadOptions`. */
export function addInputOptions(command: Command): Command {
  return command
    .option('--encoding <name>', "the file's encoding, such as windows-1252; utf-8 by default")
    .option('--sheet <name>', "a workbook's sheet; by default the one that has the columns");
}
