import { InputError } from '../../common/errors.ts';
import { LIMITS } from '../../common/limits.ts';
import { megabytes } from './bytes.ts';
import type { RawRow } from './types.ts';

const DEPTH = 100;

export async function* jsonLinesRows(blocks: AsyncIterable<string[]>): AsyncGenerator<RawRow[]> {
  let number = 0;
  for await (const lines of blocks) {
    yield lines.flatMap((line): RawRow[] => {
      number++;
      // Trimming also drops the byte-order marks of files that were joined.
      const text = line.trim();
      if (!text) return [];
      try {
        return [{ number, unit: 'line', value: JSON.parse(text) }];
      } catch (error) {
        return [{ number, unit: 'line', problem: `not valid JSON (${reasonOf(error)})` }];
      }
    });
  }
}

/** The items of an array, or objects that follow one another. No row survives a fault, since its end is unknown. */
export async function* jsonRows(text: AsyncIterable<string>, name: string, isArray: boolean): AsyncGenerator<RawRow[]> {
  const { JSONParser, TokenType } = await import('@streamparser/json');
  const parser = new JSONParser({
    paths: [isArray ? '$.*' : '$'],
    keepStack: false,
    separator: '',
    stringBufferSize: 2 ** 16,
  });
  const rows: RawRow[] = [];
  let number = 0;
  let line = 1;
  let [size, depth] = [0, 0];
  parser.onValue = ({ value }) => {
    rows.push({ number: ++number, unit: 'item', value });
    size = 0;
  };
  parser.onToken = ({ token }) => {
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++;
    else if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
    if (depth > DEPTH) throw new Error(`it is nested over ${DEPTH} deep`);
  };
  for await (const piece of text) {
    size += piece.length;
    if (size > LIMITS.lineBytes) {
      throw new InputError('limit', `${name}, item ${number + 1}: over the limit of ${megabytes(LIMITS.lineBytes)}.`);
    }
    for (const part of piece.split(/(?<=\n)/)) {
      try {
        parser.write(part);
      } catch (error) {
        throw new InputError('bad-file', `${name}, line ${line}: not valid JSON (${reasonOf(error)}).`);
      }
      if (part.endsWith('\n')) line++;
    }
    yield rows.splice(0);
  }
  try {
    if (!parser.isEnded) parser.end();
  } catch {
    throw new InputError('bad-file', `${name}, line ${line}: the JSON ends before its brackets or quotes are closed.`);
  }
}

function reasonOf(error: unknown): string {
  return (error as Error).message
    .replace(/( in state| at (chunk )?position|, "|, \.\.\.).*/s, '')
    .replace(/\p{Cc}/gu, ' ');
}
