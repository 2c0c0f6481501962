import TRADITIONAL_TO_SIMPLIFIED from 'opencc-js/dict/TSCharacters';

let simplified: Map<string, string> | undefined;

/** Character by character, so that a term folds alike alone and inside a sentence. */
export function simplify(text: string): string {
  simplified ??= new Map(
    TRADITIONAL_TO_SIMPLIFIED.split('|').map((pair) => pair.split(' ').slice(0, 2) as [string, string]),
  );
  let folded = '';
  for (const character of text) folded += simplified.get(character) ?? character;
  return folded;
}

/** The other way is ambiguous and needs OpenCC's phrase tables, which are large, so they load on demand. */
export async function traditionalizer(): Promise<(text: string) => string> {
  const { Converter } = await import('opencc-js/cn2t');
  return Converter({ from: 'cn', to: 'tw' });
}
