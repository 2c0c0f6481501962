import { openLexicon } from '../../../lexicon/open.ts';
import { type LanguageCode, languageOf } from '../../../text/language.ts';
import { type Document, numberAt } from '../../corpus/document.ts';
import { asBulleted, findBulleted } from '../../lists/bullets.ts';
import { formReader } from '../../lists/forms.ts';
import { withoutShouting } from '../../lists/letter-case.ts';
import { listReader } from '../../lists/read-lists.ts';
import { findPassages, type Passage } from './passages.ts';

export interface PlacedPassage extends Omit<Passage, 'start'> {
  /** Its line, page or row. */
  at: number;
  bulleted?: true;
}

const SUSPENDED = /\p{L}-(?:,|$)|, -\p{L}/u;

/** Gives a function that finds all of a document's lists: in its sentences, and in its layout. */
export function documentPassages(code: LanguageCode): (document: Document) => PlacedPassage[] {
  const [language, forms] = [languageOf(code), formReader(openLexicon(), code)];
  /** "Apfel- und Birnensaft" must be found by "Apfelsaft". */
  const completed = ({ list, sentence }: Passage): string => {
    const items = SUSPENDED.test(list) ? listReader(openLexicon(), code)(sentence).flatMap((found) => found.items) : [];
    return [list, ...items.map(({ form }) => form.text)].join(', ');
  };
  return (document) => {
    const paragraphs = document.text.split('\n');
    const running = paragraphs.flatMap((text) => findPassages(text, language, withoutShouting(text, forms)));
    const inline = paragraphs.flatMap((text) => asBulleted(text) ?? []).map((text) => ({ text, at: document.at }));
    return [
      ...running.map((passage) => ({ ...passage, list: completed(passage), at: numberAt(document, passage.start) })),
      ...[...inline, ...(document.lists ?? [])].map(({ text, at }): PlacedPassage => {
        const kind = findBulleted(text).items.length > 2 ? 'list' : 'pair';
        return { sentence: text, list: text, kind, at, bulleted: true };
      }),
    ];
  };
}
