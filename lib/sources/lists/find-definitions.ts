import { obtain } from '../../common/obtain.ts';
import type { Language } from '../../text/language.ts';
import { sentenceStart } from '../../text/sentences.ts';
import type { Span } from '../../text/tokens.ts';
import { chunkBetween, isEmpty, tailAfter, textOf } from './chunks.ts';

/** A sentence that opens with a term and says what it is: "A chisel is a cutting tool." */
export interface Definition extends Span {
  subject: Span;
  predicate: Span;
}

const LONGEST = { spaced: { subject: 36, predicate: 50 }, unspaced: { subject: 8, predicate: 24 } };
/** How far back the sentence may start, as a remark in brackets often follows the term. */
const REACH = 90;

const patterns = new Map<string, { copula: RegExp; notTerms: Set<string> }>();

export function findDefinitions(text: string, language: Language): Definition[] {
  const { code, copulas, unspaced, frequent, articles } = language;
  if (copulas.length === 0) return [];
  const { copula, notTerms } = obtain(patterns, code, () => {
    const anyOf = [...copulas].sort((a, b) => b.length - a.length).join('|');
    return {
      copula: new RegExp(unspaced ? anyOf : ` (?:${anyOf}) `, 'g'),
      notTerms: new Set(frequent.filter((word) => !articles.includes(word))),
    };
  });
  const longest = unspaced ? LONGEST.unspaced : LONGEST.spaced;
  const definitions: Definition[] = [];
  copula.lastIndex = 0;
  for (let match = copula.exec(text); match; match = copula.exec(text)) {
    const start = sentenceStart(text, match.index, REACH);
    if (start === undefined) continue;
    const subject = chunkBetween(text, start, match.index, longest.subject);
    if (
      !subject ||
      textOf(text, subject)
        .toLowerCase()
        .split(unspaced ? '' : ' ')
        .some((word) => notTerms.has(word))
    )
      continue;
    const predicate = tailAfter(text, copula.lastIndex, text.length, longest.predicate, language);
    if (!isEmpty(predicate)) definitions.push({ subject, predicate, start, end: predicate.end });
  }
  return definitions;
}
