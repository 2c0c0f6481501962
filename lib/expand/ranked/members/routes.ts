import type { Context } from '../context.ts';
import type { ListedTerm } from '../lists/index.ts';
import { type Option, optionsOf } from '../seeds/options.ts';
import { widthOf } from '../width.ts';
import { coinedWords, GLOSSARY, knownWords, type Rendering, termKey } from '../words.ts';
import type { Candidate } from './candidate.ts';
import type { Candidates } from './meanings.ts';

/** One way in which a term was reached. */
export interface Route extends Rendering {
  candidate?: Candidate;
  /** Its lists in the target language, and those of the word that it was carried across from. */
  listed?: ListedTerm;
  bridged?: ListedTerm;
  /** The word that the user's glossary has for it. */
  gloss?: string;
}

/** A term that a glossary, a language model or the request names, with what it may mean. */
export interface Named {
  term: string;
  options: Option[];
  gloss?: string;
}

/** The meanings that give all their likely words, those that give their first, and those that words are coined for. */
const RENDERED = { fully: 70, once: 190, coined: 60 };

export function routesOf(
  { meanings, listed, unknownAbroad, byHead }: Candidates,
  named: Named[],
  context: Context,
): Route[] {
  const { to, bridge } = context;
  const width = widthOf(context.concept);
  const routes: Route[] = [];
  const options = { attestedOnly: true };
  let rendered = 0;
  for (const [place, candidate] of meanings.entries()) {
    const { meaning } = candidate;
    const wanted = rendered < RENDERED.once * width;
    const own = candidate.listed?.term.term;
    if (!wanted && !own) continue;
    const all = knownWords(meaning, context, own ? Infinity : undefined);
    const words = all.filter(
      ({ term }, rank) => term === own || (wanted && rank < (rendered < RENDERED.fully * width ? 5 : 1)),
    );
    const isName = context.nameOf(meaning) !== undefined;
    if (to !== 'en' && (place < RENDERED.coined * width || isName) && (all[0]?.link.weight ?? 0) < 0.8) {
      const english = context.wordsFor(meaning, 'en')[0]?.term;
      if (english) words.push(...coinedWords(english, 'en', meaning, context, options));
    }
    for (const { term, link } of words) routes.push({ term, meaning, link, candidate });
    if (words.length > 0) rendered++;
  }
  for (const bridged of unknownAbroad.slice(0, RENDERED.coined * width)) {
    for (const word of coinedWords(bridged.term, bridge!.search.language, undefined, context, options))
      routes.push({ ...word, bridged });
  }
  const byMeaning = new Map(meanings.map((candidate) => [candidate.meaning, candidate]));
  for (const { term, options, gloss } of named) {
    const link: Route['link'] = gloss === undefined ? {} : { way: GLOSSARY };
    if (options[0]?.ofHead) routes.push({ term, link, gloss, candidate: byHead(options) });
    for (const { meaning, ofHead } of options) {
      const candidate = ofHead ? undefined : byMeaning.get(meaning);
      if (!candidate) continue;
      if (routes.some((route) => route.candidate === candidate && route.term === term)) continue;
      const known = knownWords(meaning, context, Infinity).find((word) => word.term === term);
      routes.push({ ...(known ?? { term, meaning, link }), gloss, candidate });
    }
  }
  const spelled = new Set(routes.map(({ term }) => termKey(term, to)));
  for (const [place, each] of listed.entries()) {
    const isNew = context.vectors && place < RENDERED.coined * width && !spelled.has(termKey(each.term, to));
    routes.push({
      term: each.term,
      link: {},
      listed: each,
      candidate: isNew ? byHead(optionsOf(each.term, to, context)) : undefined,
    });
  }
  return routes;
}
