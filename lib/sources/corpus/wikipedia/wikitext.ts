import { decodeHTML } from 'entities';
import wtf from 'wtf_wikipedia';
import { threadTask } from '../../../platform/threads.ts';

/** Chinese pages give a phrase for each region, as in `-{zh-cn:软件; zh-tw:軟體}-`. The first will do. */
const VARIANTS = /-\{(?:[A-Z]\|)?(?:\s*zh[a-z-]*:([^;{}]*)[^{}]*|([^{}]*))\}-/g;

/** The parser leaves long comments in. */
const COMMENT = /<!--.*?(?:-->|$)/gs;

/** The parser would turn "。" into ". ", so a noncharacter holds its place. */
const FULL_STOP = '\ufdd0';

export default threadTask((pages: string[]) => pages.flatMap(paragraphsOf));

/** A page's running text and list items, without its templates, tables, references and captions. */
export function paragraphsOf(wikitext: string): string[] {
  let text: string;
  try {
    text = wtf(wikitext.replace(COMMENT, '').replace(VARIANTS, '$1$2').replaceAll('。', FULL_STOP)).text();
  } catch {
    // One page that defeats the parser must not cost the million others.
    return [];
  }
  return text
    .replaceAll(FULL_STOP, '。')
    .split('\n')
    .map((line) => decodeHTML(line.replace(/^\s*[*#:;]+/, '')));
}
