import { po } from 'gettext-parser';
import { InputError } from '../../../common/errors.ts';
import { LIMITS } from '../../../common/limits.ts';
import { megabytes } from '../bytes.ts';
import type { Unit } from './types.ts';

/** The parser takes a catalogue whole, in many times its size. */
const CATALOGUE_BYTES = LIMITS.tableBytes / 16;

/** A gettext catalogue. A fuzzy translation is a guess, and is left blank. Of plural forms, the first is taken. */
export async function* poUnits(text: AsyncIterable<string>, name: string): AsyncGenerator<Unit[]> {
  let whole = '';
  for await (const piece of text) {
    whole += piece;
    if (whole.length > CATALOGUE_BYTES) {
      throw new InputError('limit', `${name} is over the limit of ${megabytes(CATALOGUE_BYTES)} for a PO file.`);
    }
  }
  const { headers = {}, translations } = parse(whole.replace(/\r\n?/g, '\n'), name);
  // A locale may name its script after an at sign: sr@latin.
  const [source, target] = [headers['X-Source-Language'], headers.Language].map(
    (tag) => tag?.split(/[@.]/)[0] || undefined,
  );
  yield Object.values(translations)
    .flatMap((context) => Object.values(context))
    .filter(({ msgid }) => msgid)
    .map(({ msgid, msgstr, comments }) => ({
      variants: [
        { text: msgid, language: source },
        { text: /\bfuzzy\b/.test(comments?.flag ?? '') ? '' : (msgstr?.[0] ?? ''), language: target },
      ],
    }));
}

function parse(text: string, name: string): ReturnType<typeof po.parse> {
  // The parser's own validation also refuses catalogues that gettext takes.
  const unclosed = text.split('\n').findIndex((line) => /^\s*(msg|")/.test(line) && !/".*"\s*$/s.test(line));
  if (unclosed >= 0) throw new InputError('bad-file', `${name}, line ${unclosed + 1}: a string is not closed.`);
  try {
    return po.parse(text);
  } catch (error) {
    const { lineNumber } = error as { lineNumber?: number };
    throw new InputError('bad-file', `${name}${lineNumber ? `, line ${lineNumber}` : ''}: not a valid PO file.`, {
      cause: error,
    });
  }
}
