import * as v from 'valibot';
import { jsonLinesRows, jsonRows } from '../json.ts';
import type { Sniffed } from '../sniff.ts';
import { rowError } from '../table.ts';
import { linesOf } from '../text.ts';
import { synonymRule } from './lines.ts';
import { type ListedTerm, listed } from './types.ts';

const Match = v.object({ query: v.string() });
const Clause = v.union([
  v.pipe(
    v.object({ multi_match: Match }),
    v.transform(({ multi_match }) => [multi_match.query]),
  ),
  v.pipe(
    v.object({ match_phrase: v.record(v.string(), Match) }),
    v.transform(({ match_phrase }) => Object.values(match_phrase).map(({ query }) => query)),
  ),
]);
const Token = v.pipe(
  v.record(v.string(), v.string()),
  v.transform((token) => Object.values(token)[0] ?? ''),
);

/** Each of the exports in JSON that is made for another program, as the terms that it holds. */
const Export = v.union([
  v.pipe(
    v.object({ query: v.object({ bool: v.object({ _name: v.optional(v.string()), should: v.array(Clause) }) }) }),
    v.transform(({ query: { bool } }) => {
      const [, id = bool._name, language] = /^(.*) \(([a-z]{2,3}(?:-Hant)?)\)$/s.exec(bool._name ?? '') ?? [];
      return listed(id, bool.should.flat(), language).map((term) => ({ ...term, mayBeForm: true }));
    }),
  ),
  v.pipe(
    v.object({ query: v.object({ match_none: v.object({}) }) }),
    v.transform((): ListedTerm[] => []),
  ),
  v.pipe(
    v.object({ synonyms_set: v.array(v.object({ synonyms: v.string() })) }),
    v.transform(({ synonyms_set }) => synonyms_set.flatMap(({ synonyms }) => synonymRule(synonyms))),
  ),
  v.pipe(
    v.object({ label: v.string(), pattern: v.union([v.string(), v.array(Token)]), id: v.optional(v.string()) }),
    v.transform(({ label, pattern, id }): ListedTerm[] => {
      const form = [pattern].flat().join(' ');
      return [{ id: label, term: id ?? form, forms: [form] }];
    }),
  ),
  v.pipe(
    v.string(),
    v.transform((term) => listed(undefined, [term])),
  ),
]);

const STARTS = [
  /^\{\s*"(query"\s*:\s*\{|synonyms_set"\s*:)/,
  // A result has patterns too, but not among its own keys.
  /^(\[\s*)?\{(\s*"\w+"\s*:\s*"(?:[^"\\]|\\.)*"\s*,)*\s*"pattern"\s*:/,
  /^\[\s*"/,
];

/** OpenSearch queries, a synonym set, spaCy's patterns, or an array of strings. Undefined for any other file. */
export function jsonListTerms(file: Sniffed): AsyncGenerator<ListedTerm[]> | undefined {
  return STARTS.some((start) => start.test(file.start)) ? read(file) : undefined;
}

async function* read({ name, start, input, text }: Sniffed): AsyncGenerator<ListedTerm[]> {
  const onOneLine = /^\{.*\}\s*$/.test(start.split(/[\r\n]/, 1)[0]!);
  const blocks = onOneLine ? jsonLinesRows(linesOf(text(), name)) : jsonRows(text(), name, start.startsWith('['));
  for await (const rows of blocks) {
    yield rows.flatMap((row) => {
      const { success, output } = v.safeParse(Export, row.value);
      if (!success) throw rowError(input, row, row.problem ?? 'not a term, a pattern, or a query of phrases');
      return output;
    });
  }
}
