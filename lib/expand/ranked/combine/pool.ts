import { obtain } from '../../../common/obtain.ts';
import type { Evidence } from '../../../concept/schema.ts';
import type { Sense } from '../../../lexicon/types.ts';
import { fold, unaccent } from '../../../text/fold.ts';
import type { LanguageCode } from '../../../text/language.ts';

import type { Node } from '../lists/index.ts';

/** A term of the target language, with the chance that each kind of evidence gives it. */
export interface Entrant extends Record<Evidence, number> {
  term: string;
  sense?: Sense;
  forms: string[];
  /** Its lists in the target language, and those of the word that it was carried across from. */
  node?: Node;
  carried?: { node: Node; term: string };
  /** Set for a term that the request gave, as a seed or as accepted. */
  given?: 'translation' | 'outlier' | 'user';
}

/** Where all the evidence for a term meets, under any of its spellings. */
export class Pool {
  readonly #entrants = new Map<string, Entrant>();
  readonly #language: LanguageCode;

  constructor(language: LanguageCode) {
    this.#language = language;
  }

  get entrants(): Entrant[] {
    return [...new Set(this.#entrants.values())];
  }

  find(term: string): Entrant | undefined {
    return this.#entrants.get(this.#keyOf(term));
  }

  enter(term: string): Entrant {
    return obtain(this.#entrants, this.#keyOf(term), () => ({ term, text: 0, bridge: 0, wordnet: 0, forms: [] }));
  }

  /** Gives a term its lists. A form that is an entry too, such as "drums", will then not be listed a second time. */
  attach(entrant: Entrant, node: Node, forms: string[]): void {
    entrant.node ??= node;
    entrant.forms.push(...forms);
    for (const spelling of [node.key, ...forms]) obtain(this.#entrants, this.#keyOf(spelling), () => entrant);
  }

  /** "Sugar cane" and "sugarcane" are one term, and in English so are "Citroën" and "Citroen". */
  #keyOf(term: string): string {
    const key = fold(term, this.#language).replaceAll(' ', '');
    return this.#language === 'en' ? unaccent(key, this.#language) : key;
  }
}
