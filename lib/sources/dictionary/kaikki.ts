import * as v from 'valibot';
import { jsonLinesRows } from '../../formats/input/json.ts';
import type { Sniffed } from '../../formats/input/sniff.ts';
import { rowError } from '../../formats/input/table.ts';
import { linesOf } from '../../formats/input/text.ts';
import type { LanguageCode } from '../../text/language.ts';
import { isTerm } from './cells.ts';
import { Glosses } from './kaikki-glosses.ts';
import type { Block } from './pairs.ts';
import { plainSpellings, wiktionaryCodes } from './spelling.ts';
import type { Languages, Pair } from './types.ts';

const text = v.nullish(v.string());
/** `code` is the older name of `lang_code`. */
const Translations = v.nullish(v.array(v.object({ lang_code: text, code: text, word: text, sense: text })));
const EntrySchema = v.object({
  word: text,
  lang_code: text,
  translations: Translations,
  senses: v.nullish(v.array(v.object({ translations: Translations }))),
});

type Entry = v.InferOutput<typeof EntrySchema>;
type Listed = NonNullable<v.InferOutput<typeof Translations>>[number];

/** Whether a file that starts so is Wiktionary as kaikki.org publishes it. */
export function isKaikki(start: string): boolean {
  return (
    /^\s*\{/.test(start) &&
    /"(translations|senses)"\s*:\s*\[\s*[{\]]/.test(start) &&
    /"(lang_code|code|pos)"\s*:/.test(start)
  );
}

/** From the entries' tables of translations, and then from the English glosses of other languages' words. */
export async function* kaikkiPairs({ name, input, text }: Sniffed, languages: Languages): AsyncGenerator<Block> {
  const glosses = new Glosses(languages);
  for await (const rows of jsonLinesRows(linesOf(text(), name))) {
    const pairs = rows.flatMap((row) => {
      if (row.problem) throw rowError(input, row, row.problem);
      if (!v.is(EntrySchema, row.value)) throw rowError(input, row, 'not a kaikki entry');
      glosses.read(row.value);
      return pairsOf(row.value, languages);
    });
    yield { pairs, skipped: [] };
  }
  for (const pairs of glosses.blocks()) yield { pairs, skipped: [] };
}

/** The words of one sense translate one another, so an English entry gives pairs between any two languages. */
function pairsOf({ word, lang_code, translations, senses }: Entry, { from, to }: Languages): Pair[] {
  const bySense = new Map<string, Listed[]>();
  for (const [at, list] of [translations, ...(senses ?? []).map((sense) => sense.translations)].entries()) {
    for (const listed of list ?? []) {
      const sense = listed.sense ?? String(at);
      if (!bySense.has(sense)) bySense.set(sense, [{ word, lang_code }]);
      bySense.get(sense)!.push(listed);
    }
  }
  return [...bySense.values()].flatMap((table) => {
    const targets = wordsIn(table, to);
    return wordsIn(table, from).flatMap((source) => targets.map((target): Pair => [source, target]));
  });
}

function wordsIn(table: Listed[], language: LanguageCode): string[] {
  const codes = wiktionaryCodes(language);
  return table
    .flatMap(({ word, lang_code, code }) =>
      word && codes.includes(lang_code ?? code ?? '') ? plainSpellings(word, language) : [],
    )
    .filter(isTerm);
}
