import * as v from 'valibot';
import { type Language, languageOf } from '../../../text/language.ts';
import { type ColumnChoice, columnOf } from './columns.ts';
import { bareTerm, GLOSS, inlineItems, isWordy, MARKER, partsOf, unquoted, withoutStop } from './items.ts';
import { jsonIn, withoutReasoning } from './json.ts';

export interface FoundTerms {
  terms: string[];
  /** The lines that were taken for headings or sentences. */
  passedOver: string[];
}

const DECORATION = /^(```|~~~|[-*_=]{3,}$)/;
const TABLE_RULE = /^\|?\s?:?-{2,}:?\s?\|[-:|\s]*$/;
const HEADING = /^#{1,6}\s|[:：](\*\*|__)?$/;
const BOLD_LINE = /^(\*\*|__)[^*_]+\1( \(.*\))?$/;
const LABELLED = /^[^:：]{1,200}(?::(?:\*\*|__)?\s|：)(.+)$/;
const SENTENCE_END = /[.!?。！？…](?:[*_)\s\p{Extended_Pictographic}]|\ufe0f){0,8}$/u;
const NUMBERED_IN_LINE = /[,;]?\s(?=\d{1,4}[.)] )/;
const EXPLAINED = /^[^,;(]+(\s[-–=→]\s|:\s|—)/;
const PREFIX = /^(\d+ |[-*](?!.*\*))(?=\p{L})/u;
const MOST_GROUPS = 8;
const Listing = v.union([v.array(v.string()), v.object({ terms: v.array(v.string()) })]);

/** Whether lines have the marks of a chat's answer or a document. In a bare list, every line is a candidate. */
export function isProse(lines: string[]): boolean {
  const marked = lines.filter((line) => MARKER.test(line)).length;
  const opens = (line: string): boolean => /^```|[:：](\*\*)?$/.test(line) || listAfterLabel(line, []).length > 0;
  return marked > lines.length / 4 || lines.some((line) => TABLE_RULE.test(line)) || lines.slice(0, 3).some(opens);
}

/** The terms of a numbered or bulleted list, a Markdown table or JSON, with headings and sentences around them. */
export function readProse(text: string, choice: ColumnChoice): FoundTerms {
  const json = jsonIn(text);
  if (v.is(Listing, json)) return { terms: 'terms' in json ? json.terms : json, passedOver: [] };
  const languages = [languageOf(choice.language), languageOf('en')];
  const lines = linesIn(withoutReasoning(text)).flatMap((line) =>
    /^1[.)] .+ 2[.)] /.test(line) ? line.split(NUMBERED_IN_LINE) : line,
  );
  const grouped = isGrouped(lines, languages);

  const result: FoundTerms = { terms: [], passedOver: [] };
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at]!;
    let found: string[];
    if (TABLE_RULE.test(lines[at + 1] ?? '')) {
      const rows = [line];
      for (at++; lines[at + 1]?.includes('|') && !TABLE_RULE.test(lines[at + 2] ?? ''); at++) rows.push(lines[at + 1]!);
      found = rows.length > 1 ? columnOf(rows.map(cellsOf), { ...choice, titled: true }) : [];
    } else if (MARKER.test(line)) found = markedItems(line.replace(MARKER, ''), grouped, languages);
    else
      found = BOLD_LINE.test(line) && MARKER.test(lines[at + 1] ?? '') ? [] : unmarkedItems(line, grouped, languages);
    if (found.length === 0) result.passedOver.push(line);
    else if (grouped && listAfterLabel(line, languages, 2).length > 0) result.passedOver.push(bareTerm(line));
    for (const item of found) result.terms.push(...bareTerm(item).split(' / '));
  }
  return { ...result, terms: withoutArticles(result.terms, languages[0]!) };
}

/** A term on each line, or terms with commas between. A comma or gloss that few lines have is part of its term. */
export function readBare(text: string, { language }: ColumnChoice): FoundTerms {
  const all = linesIn(text);
  const languages = [languageOf(language), languageOf('en')];
  const isSentence = (line: string): boolean =>
    /^\p{Lu}.* \p{Ll}\S*$/u.test(line) && SENTENCE_END.test(line) && unmarkedItems(line, false, languages).length === 0;
  const frame = [all[0], all.at(-1)].filter((line) => all.length > 2 && isSentence(line!));
  const isAside = (line: string): boolean => /^#{1,6} /.test(line) || frame.includes(line);
  const lines = withoutPrefixes(all.filter((line) => !isAside(line)).map((line) => line.replace(/[,;]$/, '')));

  const parts = (line: string): number =>
    /^"[^"]*"$/.test(line) || !/[^\w \u00c0-\u05ff]/.test(line) ? 1 : partsOf(line).length;
  const separated = most(lines, (line) => parts(line) > 1);
  const items = most(lines, (line) => EXPLAINED.test(line))
    ? lines
    : lines.flatMap((line) => (parts(line) > (separated ? 1 : 3) ? inlineItems(line, languages) : line));
  const terms = items.map(most(items, (item) => GLOSS.test(item) || item.startsWith('**')) ? bareTerm : unquoted);
  return { terms: withoutArticles(terms, languages[0]!), passedOver: all.filter(isAside) };
}

/** A dash or a count before every line is no part of a term, unless it tells them apart, as in "32 GB" and "64 GB". */
function withoutPrefixes(lines: string[]): string[] {
  if (lines.length < 2 || !lines.every((line) => PREFIX.test(line))) return lines;
  const bare = lines.map((line) => line.replace(PREFIX, ''));
  return new Set(bare).size === new Set(lines).size ? bare : lines;
}

export function linesIn(text: string): string[] {
  return text
    .split(/[\r\n\u2028\u2029]+/)
    .map((line) => line.trim().replace(/\s\s+/g, ' '))
    .filter((line) => line && (line.startsWith('```') || !DECORATION.test(line)));
}

/** "- Pome fruit: apple, pear, quince" lists terms. Many or numbered items with a few words each are terms with their glosses. */
function isGrouped(lines: string[], languages: Language[]): boolean {
  const items = lines.filter((line) => (MARKER.test(line) || LABELLED.test(line)) && !HEADING.test(line)).slice(0, 100);
  const least = items.length > MOST_GROUPS || items.some((item) => /^\d/.test(item)) ? 5 : 3;
  return items.filter((item) => listAfterLabel(item, languages, least).length > 0).length >= (items.length || 1) / 2;
}

function markedItems(item: string, grouped: boolean, languages: Language[]): string[] {
  if (HEADING.test(item)) return [];
  const group = grouped ? listAfterLabel(item, languages, 2) : [];
  if (group.length > 0) return group;
  const term = bareTerm(item);
  const several = inlineItems(GLOSS.exec(item) && !/^[^–—:]*\),/.test(item) ? term : item, languages);
  if (several.length > 2 && areTerms(several)) return several;
  return isWordy(term) && SENTENCE_END.test(item) ? [] : [withoutStop(term)];
}

function unmarkedItems(line: string, grouped: boolean, languages: Language[]): string[] {
  if (HEADING.test(line) || DECORATION.test(line)) return [];
  const labelled = grouped ? listAfterLabel(line, languages, 2) : [];
  if (labelled.length > 0) return labelled;
  const several = /[!?！？]/.test(line) || EXPLAINED.test(line) ? [] : inlineItems(line, languages);
  if (several.length > (SENTENCE_END.test(line) ? 2 : 1) && areTerms(several)) return several;
  return SENTENCE_END.test(line) || isWordy(bareTerm(line)) ? [] : [line];
}

/** The terms of "Here are some: apple, pear and plum.", or none. */
function listAfterLabel(line: string, languages: Language[], least = 3): string[] {
  const list = LABELLED.exec(line)?.[1]?.split(/(?<=\p{L}{3})\. /u, 1)[0];
  const items = list === undefined ? [] : inlineItems(list, languages);
  return items.length >= least && areTerms(items) ? items : [];
}

/** The clauses of a sentence are longer. */
function areTerms(items: string[]): boolean {
  const terms = items.map(bareTerm);
  return !terms.some(isWordy) && most(terms, (term) => term.split(' ').length < 3);
}

function cellsOf(row: string): string[] {
  return row.replace(/^\||\|$/g, '').split('|');
}

/** A list for learners has "der Apfel" or "Apfel, der". Among bare names, "Die Zeit" keeps its article. */
function withoutArticles(terms: string[], { articles }: Language): string[] {
  const bare = (term: string): string =>
    term.replace(/^(\p{L}+) |^(\p{L}+)['’]/u, (whole, word, elided) =>
      articles.includes((word ?? `${elided}'`).toLowerCase()) ? '' : whole,
    );
  const before = most(terms, (term) => bare(term) !== term) ? terms.map(bare) : terms;
  return before.map((term) => term.replace(/, (\S+)$/, (whole, word) => (articles.includes(word) ? '' : whole)));
}

/** Judged by a sample, so that a long list is gone through once. */
function most(texts: string[], test: (text: string) => boolean): boolean {
  const step = Math.ceil(texts.length / 500);
  const sample = texts.filter((_, index) => index % step === 0);
  return sample.filter(test).length > sample.length / 2;
}
