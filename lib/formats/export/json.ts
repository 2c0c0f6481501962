import { jsonText } from '../../common/printable.ts';
import type { ExportOptions, Outcomes } from './types.ts';

export async function* json(outcomes: Outcomes, { single }: ExportOptions): AsyncGenerator<string> {
  if (single) for await (const outcome of outcomes) yield `${jsonText(outcome, 2)}\n`;
  else yield* jsonArray(outcomes, '\n');
}

export async function* jsonLines(outcomes: Outcomes): AsyncGenerator<string> {
  for await (const outcome of outcomes) yield `${jsonText(outcome)}\n`;
}

/** An array with an item on each line, written as the items come. */
export async function* jsonArray(
  items: Iterable<unknown> | AsyncIterable<unknown>,
  after: string,
): AsyncGenerator<string> {
  let before = '[';
  for await (const item of items) {
    yield `${before}\n${jsonText(item)}`;
    before = ',';
  }
  yield `${before === '[' ? '[' : '\n'}]${after}`;
}
