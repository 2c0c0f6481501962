import { headingKey, namesLanguage } from '../../formats/input/header.ts';
import type { Shape } from '../../formats/input/table.ts';
import type { LanguageCode } from '../../text/language.ts';
import type { Languages } from './types.ts';

/** A glossary's two columns, each by its heading or by its number from 1. */
export interface ColumnOptions {
  fromColumn?: string | number;
  toColumn?: string | number;
}

export type Settings = Languages & ColumnOptions;

export const ADVICE = 'Name the two with --from-column and --to-column';

const UNTAGGED = { source: /^(source|sourceterm|term|word)$/, target: /^(target|targetterm|translations?)$/ };

export function isNumber(column: unknown): boolean {
  return /^\d+$/.test(String(column));
}

/** A header that names both columns gives `source` and `target`. Any other table comes by its columns' numbers. */
export function glossaryShape(settings: Settings): Shape {
  const { from, to, fromColumn, toColumn } = settings;
  const [isSource, isTarget] = [naming(fromColumn, from, settings), naming(toColumn, to, settings)];
  const columnOf = (heading: string): string | undefined => {
    if (isNumber(fromColumn) || isNumber(toColumn)) return undefined;
    if (fromColumn !== undefined && isSource(heading)) return 'source';
    if (isTarget(heading) || (toColumn === undefined && UNTAGGED.target.test(headingKey(heading)))) return 'target';
    if (isSource(heading) || (fromColumn === undefined && UNTAGGED.source.test(headingKey(heading)))) return 'source';
    return undefined;
  };
  return { columns: columnOf, required: ['source', 'target'], headerless: 2, advice: ADVICE };
}

/** Tells the heading that was asked for or else, as "Term [de-AT]", "Deutsch" and "German" do, names the language. */
export function naming(asked: Settings['toColumn'], code: LanguageCode, { from, to }: Languages) {
  if (asked !== undefined) return (heading: string): boolean => heading.toLowerCase() === `${asked}`.toLowerCase();
  return namesLanguage(code, [from, to]);
}
