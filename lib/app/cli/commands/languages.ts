import type { Command } from 'commander';
import { LANGUAGE_CODES, languageOf } from '../../../text/language.ts';

export function register(program: Command): void {
  program
    .command('languages')
    .description('list the languages')
    .action(() => {
      for (const code of LANGUAGE_CODES) console.log(`${code.padEnd(9)}${languageOf(code).name}`);
      console.log('zh-Hant  Chinese, in traditional characters');
    });
}
