import { cleanTerms } from './clean.ts';
import { append, type Links } from './links.ts';
import type { Synset } from './wordnet.ts';

const ARTICLE = /^ال/;

/** The Arabic wordnet lists broken plurals by synset. Each belongs to the word with the same strong consonants. */
export function addBrokenPlurals(links: Links, rows: string[]): void {
  const consonants = (word: string): string => word.replace(/[اأإآويىةءئؤ]/g, '').replace(/(.)\1/g, '$1');
  const lemmas = new Map<string, string[]>();
  for (const row of rows) {
    const [id, kind, text = ''] = row.split('\t') as [string, string, string?];
    for (const term of cleanTerms(text, 'ar')) {
      if (kind.endsWith('lemma')) append(lemmas, id, term);
      if (!/brokenplural$/i.test(kind)) continue;
      const base = lemmas.get(id)?.find((lemma) => lemma !== term && consonants(lemma) === consonants(term));
      if (base) links.irregular.push({ form: term, base, partOfSpeech: 'noun' });
    }
  }
}

/** Sources often give a common noun with its article. Where the bare word is known, that is the dictionary form. */
export function dropArticles(links: Links, synsets: Synset[]): void {
  for (const [key, senses] of [...links.byKey]) {
    if (!ARTICLE.test(key) || key.includes(' ') || key.length < 5) continue;
    for (const [sense, { claims }] of [...senses]) {
      const { partOfSpeech, words } = synsets[sense]!;
      const isName = words.length === 0 || /^[A-Z]/.test(words[0]!.term);
      const bare = claims.map((claim) => ({ ...claim, term: claim.term.replace(ARTICLE, '') }));
      const known = links.sensesOf(bare[0]!.term);
      // In a verbal noun such as التزام the same letters are no article.
      const sure = known?.has(sense) || (known && !key.startsWith('الت'));
      if (!sure || partOfSpeech === 'verb' || isName || !claims.every(({ term }) => ARTICLE.test(term))) continue;
      senses.delete(sense);
      for (const claim of bare) links.add(sense, claim);
    }
  }
}
