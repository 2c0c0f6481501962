import type { Links } from './links.ts';

const PREPOSITIONS = ['de', 'la', 'cu', 'în', 'din', 'pe'];

/**
 * The Romanian wordnet has lost the spaces in most of its phrases: "peșteplat", "CarlJung". Romanian seldom compounds,
 * so a word that no other source has, and that is made of two known ones, is taken for such a phrase and left out.
 */
export function dropRunTogether({ byKey }: Links): void {
  const isWord = (text: string): boolean => text.length >= 4 && (byKey.has(text) || byKey.has(text.replace(/ul$/, '')));
  const isPhrase = (key: string): boolean =>
    [...key].some((_, cut) => {
      const [first, rest] = [key.slice(0, cut), key.slice(cut)];
      if (!byKey.has(first) && !isWord(first)) return false;
      const governed = PREPOSITIONS.some((word) => rest.startsWith(word) && isWord(rest.slice(word.length)));
      return governed ? cut >= 3 : isWord(first) && (isWord(rest) || /^.{3,}(?:ului|lor)$/.test(rest));
    });
  const doubtful = [...byKey].filter(([key, senses]) => {
    const claims = [...senses.values()].flatMap((link) => link.claims);
    const alone = claims.every(({ source }) => source.name.startsWith('Romanian'));
    return alone && (/\p{Ll}\p{Lu}/u.test(claims[0]!.term) || (!key.includes(' ') && isPhrase(key)));
  });
  for (const [key] of doubtful) byKey.delete(key);
}
