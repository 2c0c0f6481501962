import type { LanguageCode } from '../../../../text/language.ts';
import type { Block } from '../layout/blocks.ts';
import { htmlBlocks } from './html.ts';

/** The parser takes a hundred times a text's size, so a long one is given to it in sections. */
const SECTION_CHARACTERS = 200_000;

const FRONT_MATTER = /^--- *\n(?:[\w-]+:.*\n)(?:.*\n){0,200}?--- *\n/;
const FENCE = /^ {0,3}(?:```|~~~)/;

/** Markdown is read as the HTML that it stands for, which also covers the HTML inside it. */
export function markdownBlocks(
  lines: AsyncIterable<string[]>,
  name: string,
  language?: LanguageCode,
): AsyncGenerator<Block[]> {
  return htmlBlocks(rendered(lines), name, { language, numbering: 'attribute' });
}

async function* rendered(lines: AsyncIterable<string[]>): AsyncGenerator<string> {
  const { default: MarkdownIt } = await import('markdown-it');
  // Indented text is more often a careless list than code.
  const parser = new MarkdownIt({ html: true }).disable('code');
  const references = {};
  for await (const { text, first } of sections(lines)) {
    const body = first === 1 ? text.replace(FRONT_MATTER, (matter) => matter.replace(/.+/g, '')) : text;
    const tokens = parser.parse(body, references);
    for (const token of tokens) {
      if (!token.map) continue;
      const line = String(first + token.map[0]);
      if (token.type === 'html_block') token.content = `<wbr data-line="${line}">${token.content}`;
      else token.attrSet('data-line', line);
      // Only a paragraph that is shown carries its number.
      token.hidden = false;
    }
    yield parser.renderer.render(tokens, parser.options, references);
  }
}

async function* sections(blocks: AsyncIterable<string[]>): AsyncGenerator<{ text: string; first: number }> {
  let [section, size, first, fenced]: [string[], number, number, boolean] = [[], 0, 1, false];
  for await (const lines of blocks) {
    for (const line of lines) {
      const between = !fenced && section.at(-1) === '' && /^\S/.test(line);
      if (size > (between ? SECTION_CHARACTERS : 5 * SECTION_CHARACTERS)) {
        yield { text: `${section.join('\n')}\n`, first };
        [section, size, first] = [[], 0, first + section.length];
      }
      if (FENCE.test(line)) fenced = !fenced;
      // A bullet that is typed before a no-break space is still meant as one.
      section.push(line.replaceAll('\u00a0', ' '));
      size += line.length + 1;
    }
  }
  yield { text: `${section.join('\n')}\n`, first };
}
