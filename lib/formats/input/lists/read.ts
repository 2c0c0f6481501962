import { stripVTControlCharacters } from 'node:util';
import { InputError } from '../../../common/errors.ts';
import { LIMITS } from '../../../common/limits.ts';
import { cleanTerms } from '../../../concept/concept.ts';
import { codeOf, type LanguageTag, resolveLanguage } from '../../../text/language.ts';
import { HEADER_ROWS } from '../header.ts';
import { type Sniffed, sniff } from '../sniff.ts';
import { LINE_BREAK, linesOf } from '../text.ts';
import type { ReadOptions, TableInput } from '../types.ts';
import { languageResolver, openUnits } from '../units/read.ts';
import { jsonListTerms } from './json.ts';
import { exportedLines, plainLines } from './lines.ts';
import { isTable, tableTerms } from './tables.ts';
import { termbaseTerms } from './termbases.ts';
import type { ListedTerm } from './types.ts';

export type { ListedTerm };

export interface ListOptions extends ReadOptions {
  /** Leaves out the terms that the file gives in another language. */
  language?: string;
}

/**
 * Reads a list of terms: plain lines, a table, a termbase, or any format that wordkin exports. A term comes once for
 * each concept and language that has it.
 */
export async function readListedTerms(input: TableInput, options: ListOptions = {}): Promise<ListedTerm[]> {
  const wanted = options.language === undefined ? undefined : resolveLanguage(options.language);
  const file = await sniff(input, options);
  const resolve = languageResolver();
  const terms = new Map<string, ListedTerm>();
  const otherLanguages = new Set<string>();
  for await (const block of termsOf(file, { ...options, language: wanted })) {
    for (const { id, language: tag, ...given } of block) {
      const language = tag === undefined ? undefined : resolve(tag);
      if (wanted && tag !== undefined && (!language || codeOf(language) !== codeOf(wanted))) {
        otherLanguages.add(language ?? tag);
        continue;
      }
      const [term] = cleanTerms([given.term], 'terms', 1);
      if (!term) continue;
      const key = `${language ?? tag} ${term}\n${id}`;
      const all = [...(terms.get(key)?.forms ?? []), ...given.forms];
      const forms = cleanTerms(all, 'forms of one term', LIMITS.top).filter((form) => form !== term);
      terms.set(key, { ...given, id, term, forms, ...(tag !== undefined && { language: language ?? tag }) });
    }
    if (terms.size > LIMITS.listTerms) {
      throw new InputError('limit', `${file.name} is over the limit of ${LIMITS.listTerms} terms.`);
    }
  }
  if (terms.size === 0 && otherLanguages.size > 0) {
    const others = [...otherLanguages].slice(0, 50).join(', ');
    throw new InputError('no-terms', `${file.name} has no terms in ${wanted}, only in ${others}.`);
  }
  return [...terms.values()];
}

async function* termsOf(
  file: Sniffed,
  options: ReadOptions & { language?: LanguageTag },
): AsyncGenerator<ListedTerm[]> {
  const termbase = await openUnits(file);
  if (termbase) return yield* termbaseTerms(termbase, file.start);
  const json = jsonListTerms(file);
  if (json) return yield* json;
  const top = file.start.split(LINE_BREAK, HEADER_ROWS).map(plainLine);
  const exported = exportedLines(top);
  if (!exported && isTable(file, top, options.language)) return yield* tableTerms(file, options);
  const read = exported ?? plainLines(top);
  for await (const lines of linesOf(file.text(), file.name)) yield lines.flatMap((line) => read(plainLine(line)));
}

/** Without what a copy from a terminal or a web page adds. */
function plainLine(line: string): string {
  return stripVTControlCharacters(line).replaceAll('\u00a0', ' ').trim();
}
