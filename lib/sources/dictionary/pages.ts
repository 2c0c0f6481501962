import { SourceError } from '../../platform/http/errors.ts';
import type { Wiki } from '../../platform/http/wikimedia.ts';

const TITLES_PER_CALL = 50;
const MOST_CONTINUATIONS = 50;
/** No title holds these, and `|` would start another title. */
const NOT_TITLE = /[#<>[\]|{}\p{Cc}]|^\s*$/u;

export interface Page {
  title: string;
  ns?: number;
  missing?: boolean;
  invalid?: boolean;
  pageprops?: { disambiguation?: string };
  langlinks?: { lang: string; title: string }[];
  revisions?: { slots?: { main?: { content?: string } } }[];
}

type Step = { from: string; to: string; tofragment?: string };

interface Pages {
  normalized?: Step[];
  converted?: Step[];
  redirects?: Step[];
  pages?: Page[];
}

/** The articles that titles lead to, through normalization, script conversion and redirects. */
export async function fetchPages(
  wiki: Wiki,
  language: string,
  titles: string[],
  parameters: Record<string, string>,
  signal?: AbortSignal,
): Promise<Map<string, Page>> {
  const valid = [...new Set(titles)].filter((title) => !NOT_TITLE.test(title));
  const found = new Map<string, Page>();
  for (const batch of batchesOf(valid)) {
    const steps = new Map<string, Step>();
    const pages = new Map<string, Page>();
    const all = { ...parameters, titles: batch.join('|'), redirects: 1, converttitles: 1 };
    let complete = false;
    for await (const { query, continue: more } of wiki.query<Pages>(language, all, MOST_CONTINUATIONS, signal)) {
      for (const step of [query.normalized, query.converted, query.redirects].flatMap((some) => some ?? [])) {
        steps.set(step.from, step);
      }
      for (const page of query.pages ?? []) {
        const earlier = pages.get(page.title);
        pages.set(page.title, {
          ...earlier,
          ...page,
          langlinks: [...(earlier?.langlinks ?? []), ...(page.langlinks ?? [])],
        });
      }
      complete = !more;
    }
    if (!complete) throw new SourceError(`${wiki.name}: the reply goes on without end`);
    for (const title of batch) {
      const page = pages.get(follow(title.normalize('NFC'), steps) ?? '');
      if (page && !page.missing && !page.invalid && !page.ns) found.set(title, page);
    }
  }
  return found;
}

/** Undefined for a loop, and for a redirect to a section, whose article is about something wider. */
function follow(title: string, steps: Map<string, Step>): string | undefined {
  let current = title;
  for (let hops = 0; hops <= steps.size; hops++) {
    const step = steps.get(current);
    if (!step) return current;
    if (step.tofragment) return undefined;
    current = step.to;
  }
  return undefined;
}

/** Titles travel in the URL, which servers limit to about 8 KB. */
function batchesOf(titles: string[]): string[][] {
  const batches: string[][] = [];
  for (const title of titles) {
    const last = batches.at(-1);
    if (last && last.length < TITLES_PER_CALL && Buffer.byteLength([...last, title].join('|')) < 2400) last.push(title);
    else batches.push([title]);
  }
  return batches;
}
