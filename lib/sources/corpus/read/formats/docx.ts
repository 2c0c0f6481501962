import { unzipSync, zipSync } from 'fflate';
import { InputError } from '../../../../common/errors.ts';
import { LIMITS } from '../../../../common/limits.ts';
import { megabytes } from '../../../../formats/input/bytes.ts';
import type { LanguageCode } from '../../../../text/language.ts';
import type { Block } from '../layout/blocks.ts';
import { htmlBlocks } from './html.ts';

/** Word's own list styles, for the documents in which only the style says that a paragraph is an item. */
const STYLES = ['Bullet', 'Number'].flatMap((kind) => [
  `p[style-name='List ${kind}'] => ul > li:fresh`,
  `p[style-name='List ${kind} 2'] => ul > li > ul > li:fresh`,
]);

/** A Word document is read as HTML. It stores no pages, so its paragraphs are counted. */
export async function* docxBlocks(zip: Buffer, name: string, language?: LanguageCode): AsyncGenerator<Block[]> {
  const { default: mammoth } = await import('mammoth');
  const options = { styleMap: STYLES, convertImage: mammoth.images.imgElement(async () => ({ src: '' })) };
  let html: string;
  try {
    html = (await mammoth.convertToHtml({ buffer: textParts(zip, name) }, options)).value;
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    throw new InputError('unreadable-file', `${name} is damaged, or is not a Word document. Save it again as DOCX.`, {
      cause,
    });
  }
  yield* htmlBlocks([html], name, { language, numbering: 'count' });
}

/** The archive without its pictures, and with no part larger than it claims to be. */
function textParts(zip: Buffer, name: string): Buffer {
  let unpacked = 0;
  const parts = unzipSync(zip, {
    filter({ name: path, originalSize }) {
      if (!/\.(xml|rels)$/i.test(path)) return false;
      unpacked += originalSize;
      if (unpacked <= LIMITS.wordBytes) return true;
      throw new InputError(
        'unreadable-file',
        `${name} unpacks to over the limit of ${megabytes(LIMITS.wordBytes)}. Split it, or save it as HTML.`,
      );
    },
  });
  return Buffer.from(zipSync(parts, { level: 0 }).buffer);
}
