import { wordsOf } from '../../text/words.ts';
import { isQuote, isSpace, type Span, textOf } from './chunks.ts';
import type { Form, FormReader } from './forms.ts';

/** Gives a chunk's words, or its characters where there are no spaces. */
export type WordReader = (text: string, chunk: Span) => Form[];

const CHARACTER = /[\p{Script=Katakana}ー]+|[\p{Script=Latin}\d][\p{Script=Latin}\d+#.-]*|\S/gu;
const ELISION = /\p{L}{1,2}['’](?=\p{L})/uy;
const APOSTROPHE = 39;

export function wordReader(reader: FormReader): WordReader {
  const { language, read } = reader;
  if (language.code === 'th')
    return (text, chunk) => wordsOf(textOf(text, chunk), language).map((word) => read(word.text));
  if (!language.unspaced) return spacedWords(reader);
  const words = [...language.examples, ...language.etcetera].sort((a, b) => b.length - a.length);
  const unit = new RegExp([...words, CHARACTER.source].join('|'), 'gu');
  return (text, chunk) => textOf(text, chunk).match(unit)?.map(read) ?? [];
}

function spacedWords({ language, read, readAt }: FormReader): WordReader {
  const elides = hasElision(language.articles);
  return (text, chunk) => {
    const words: Form[] = [];
    for (let start = chunk.start, end = start; start < chunk.end; start = ++end) {
      let quoted = false;
      for (; end < chunk.end; end++) {
        const code = text.charCodeAt(end);
        if (isSpace(code)) break;
        if (isQuote(code) || (code === APOSTROPHE && text.charCodeAt(end + 1) === APOSTROPHE)) quoted = true;
      }
      const stem = elides ? afterElision(text, start, end) : start;
      if (stem > start) words.push(readAt(text, start, stem));
      const word = quoted ? read(textOf(text, { start: stem, end })) : readAt(text, stem, end);
      if (word.text !== '') words.push(word);
    }
    return words;
  };
}

export function hasElision(articles: string[]): boolean {
  return articles.some((article) => article.endsWith("'"));
}

/** Where "oignon" starts in "l'oignon". */
export function afterElision(text: string, start: number, end: number): number {
  ELISION.lastIndex = start;
  return ELISION.test(text) && ELISION.lastIndex < end ? ELISION.lastIndex : start;
}
