import { quote } from '../../common/errors.ts';
import { oneLine } from '../../common/printable.ts';
import type { Result } from '../../concept/result.ts';
import { jsonArray } from './json.ts';
import { byConcept, phrasesOf, sourcesOf } from './results.ts';
import type { ExportOptions, Outcomes } from './types.ts';

/** The most that Elasticsearch takes in one synonym set. */
const RULES_IN_A_SET = 10_000;

/** A term that the analyzer reduces to nothing would fail the whole file. */
const HAS_WORD = /[\p{L}\p{Nd}]/u;

export async function* solr(outcomes: Outcomes, options: ExportOptions): AsyncGenerator<string> {
  const sources = new Set<string>();
  for await (const results of byConcept(outcomes)) {
    const rule = ruleFor(results, options);
    if (rule) yield `${rule}\n`;
    for (const source of sourcesOf(results)) sources.add(source);
  }
  for (const source of sources) yield `# Source: ${oneLine(source)}\n`;
}

/** The body of `PUT _synonyms/NAME`. */
export async function* elasticsearch(outcomes: Outcomes, options: ExportOptions): AsyncGenerator<string> {
  async function* rules(): AsyncGenerator<{ synonyms: string }> {
    let count = 0;
    for await (const results of byConcept(outcomes)) {
      const synonyms = ruleFor(results, options);
      if (!synonyms) continue;
      if (count++ === RULES_IN_A_SET)
        options.onNote?.(`Elasticsearch takes ${RULES_IN_A_SET} rules in a set, so split this one.`);
      yield { synonyms };
    }
  }
  yield '{"synonyms_set":';
  yield* jsonArray(rules(), '}\n');
}

/** One-way, since members are siblings: a search for the concept finds them, and one for a member finds no other. */
function ruleFor(results: [Result, ...Result[]], { onNote }: ExportOptions): string | undefined {
  const [{ id, translations }] = results;
  const label = oneLine(id);
  if (!HAS_WORD.test(label)) {
    onNote?.(`${quote(id)} has no rule, because an id with no letter or digit cannot be searched for.`);
    return undefined;
  }
  if (translations.length > 1 && id.startsWith(`${translations[0]!.seed}, `)) {
    onNote?.(
      'A rule is set off by its id, which is now the seeds. Give an id that people search for, such as "fruit".',
    );
  }
  const phrases = phrasesOf(results).map(({ text }) => text);
  const wordless = phrases.filter((text) => !HAS_WORD.test(text));
  if (wordless.length > 0) onNote?.(`Left out of ${quote(id)}, for having no letter or digit: ${wordless.join(' ')}`);
  const members = phrases.filter((text) => HAS_WORD.test(text) && text.toLowerCase() !== label.toLowerCase());
  return `${escaped(label)} => ${[label, ...members].map(escaped).join(', ')}`;
}

function escaped(term: string): string {
  return term.replace(/[\\,]|=(?=>)|(?<==)>|^#/g, '\\$&');
}
