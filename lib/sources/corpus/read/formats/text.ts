import { breaksIn, LINE_BREAK } from '../../../../formats/input/text.ts';
import type { LanguageCode } from '../../../../text/language.ts';
import type { Document } from '../../document.ts';
import type { Block } from '../layout/blocks.ts';
import { PlainLayout } from '../layout/plain.ts';
import { cutPieces } from '../pieces.ts';

/** Where a stretch of text may end, best first: no term is wrapped over the end of a paragraph or a sentence. */
const STRETCH_ENDS = ['\n\n', '\n\r\n', '.\n', '.\r\n', '。\n', '\n'];
const SEARCHED_CHARACTERS = 5000;

export async function* plainBlocks(text: AsyncIterable<string>, language?: LanguageCode): AsyncGenerator<Block[]> {
  const layout = new PlainLayout(language);
  let [rest, number] = ['', 1];
  for await (const chunk of text) {
    const lines = chunk.split(chunk.includes('\r') ? LINE_BREAK : '\n');
    lines[0] = rest + lines[0];
    const last = lines.pop()!;
    for (const line of lines) layout.add(line, number++);
    rest = cutPieces(last, (piece) => layout.add(piece, number));
    yield layout.take();
  }
  layout.add(rest, number);
  yield layout.end();
}

/** The text as it stands, in stretches that add up to all of it. */
export async function* verbatimDocuments(text: AsyncIterable<string>): AsyncGenerator<Document[]> {
  const documents: Document[] = [];
  let [rest, at, offset] = ['', 1, 0];
  const take = (stretch: string): void => {
    if (stretch) documents.push({ text: stretch, unit: 'line', at, offset });
    at += breaksIn(stretch);
    offset += stretch.length;
  };
  for await (const chunk of text) {
    rest = cutPieces(rest + chunk, take);
    const tail = rest.slice(-SEARCHED_CHARACTERS);
    const mark = STRETCH_ENDS.find((each) => tail.includes(each));
    const end = mark ? rest.lastIndexOf(mark) + mark.length : 0;
    take(rest.slice(0, end));
    rest = rest.slice(end);
    yield documents.splice(0);
  }
  take(rest);
  yield documents;
}
