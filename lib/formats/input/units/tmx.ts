import type { Unit } from './types.ts';
import { childrenOf, elementsOf, wordsOf } from './xml.ts';

export async function* tmxUnits(text: AsyncIterable<string>, name: string): AsyncGenerator<Unit[]> {
  for await (const units of elementsOf(text, name, ['tu'])) {
    yield units.map((unit) => ({
      id: unit.attributes.tuid,
      variants: childrenOf(unit, 'tuv').map((variant) => ({
        text: childrenOf(variant, 'seg').map(wordsOf).join(' '),
        // Before TMX 1.3 it was `lang`.
        language: variant.attributes['xml:lang'] ?? variant.attributes.lang,
      })),
    }));
  }
}
