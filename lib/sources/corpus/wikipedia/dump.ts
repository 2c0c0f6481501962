import { SaxesParser } from 'saxes';
import type { Credit } from '../../../common/credit.ts';
import { InputError } from '../../../common/errors.ts';
import { LIMITS } from '../../../common/limits.ts';
import { megabytes } from '../../../formats/input/bytes.ts';
import { openThreads, scriptBeside } from '../../../platform/threads.ts';
import type { Document, Placed } from '../document.ts';

export interface DumpOptions {
  /** Told the credit of a file that states its own, as a Wikipedia dump does. */
  onCredit?: (credit: Credit) => void;
  signal?: AbortSignal;
}

const THREADS = 2;
const BATCH_CHARACTERS = 300_000;

/** The parser knows these namespaces by their English names, and by only some of the others. */
const ENGLISH_NAMESPACES: Record<string, string> = { 6: 'File', 14: 'Category' };

/** The documents of a MediaWiki XML dump's articles, in order. Wikitext is slow to parse, so threads share it. */
export async function* dumpDocuments(
  xml: AsyncIterable<string>,
  name: string,
  { onCredit, signal }: DumpOptions,
): AsyncGenerator<Document[]> {
  const script = scriptBeside(import.meta.url, 'wikitext');
  const threads = openThreads<Placed[], Document[]>(script, { size: THREADS, heap: { young: 48, old: 256 } });
  const pending: Promise<Document[]>[] = [];
  let failure: unknown;
  try {
    try {
      for await (const pages of articles(xml, name, onCredit)) {
        if (pending.length === THREADS) yield await pending.shift()!;
        const reply = threads.run(pages, { signal });
        // A failure is thrown when its turn comes.
        reply.catch(() => {});
        pending.push(reply);
      }
    } catch (error) {
      if (!isCutShort(error)) throw error;
      failure = error;
    }
    for (const reply of pending) yield await reply;
    if (failure) throw failure;
  } finally {
    await threads.close();
  }
}

/** Every whole page before the cut has been given by the time that this is thrown. */
export function isCutShort(error: unknown): boolean {
  return error instanceof InputError && error.code === 'cut-short';
}

/** The latest wikitext and the id of each article, in batches. Redirects and other namespaces are left out. */
async function* articles(
  xml: AsyncIterable<string>,
  name: string,
  onCredit?: (credit: Credit) => void,
): AsyncGenerator<Placed[]> {
  const parser = new SaxesParser();
  const namespaces: [local: string, english: string][] = [];
  const batch: Placed[] = [];
  let fields = new Map<string, string>();
  let content = '';
  let sinceTag = 0;
  let ended = false;
  parser.on('error', ({ message }) => {
    throw new InputError('bad-file', `${name} is not a valid dump, at line ${message}`);
  });
  parser.on('opentag', ({ name: tag }) => {
    if (tag === 'page') fields = new Map();
    [content, sinceTag] = ['', 0];
  });
  for (const event of ['text', 'cdata'] as const) {
    parser.on(event, (text) => {
      content += text;
    });
  }
  parser.on('closetag', ({ name: tag, attributes }) => {
    // The page's own id comes before those of its revisions.
    if (tag !== 'id' || !fields.has(tag)) fields.set(tag, content);
    const english = tag === 'namespace' && ENGLISH_NAMESPACES[attributes.key ?? ''];
    if (english && content !== english) namespaces.push([`[[${content}:`, `[[${english}:`]);
    if (tag === 'siteinfo' && /\.wikipedia\.org\//.test(fields.get('base') ?? '')) onCredit?.(creditOf(fields));
    if (tag === 'page' && (fields.get('ns') ?? '0').trim() === '0' && !fields.has('redirect')) {
      const text = namespaces.reduce((all, [local, own]) => all.replaceAll(local, own), fields.get('text') ?? '');
      batch.push({ text, at: Number(fields.get('id')) || 0 });
    }
    ended = tag === 'mediawiki';
  });
  try {
    for await (const chunk of xml) {
      sinceTag += chunk.length;
      if (sinceTag > LIMITS.lineBytes) {
        throw new InputError('limit', `${name} has a page over the limit of ${megabytes(LIMITS.lineBytes)}.`);
      }
      parser.write(chunk);
      if (batch.reduce((sum, { text }) => sum + text.length, 0) >= BATCH_CHARACTERS) yield batch.splice(0);
    }
    if (!ended) throw new InputError('cut-short', `${name} is a dump that is cut short.`);
    yield batch;
  } catch (error) {
    if (isCutShort(error)) yield batch;
    throw error;
  }
}

function creditOf(site: Map<string, string>): Credit {
  const url = /^.*\.wikipedia\.org\//.exec(site.get('base')!)![0];
  return { name: `Wikipedia (${site.get('dbname') ?? url})`, licence: 'CC BY-SA 4.0', url };
}
