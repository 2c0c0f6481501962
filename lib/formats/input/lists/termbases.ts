import { unescape as unescapeIri } from 'node:querystring';
import type { Unit, UnitFile } from '../units/types.ts';
import { type ListedTerm, listed } from './types.ts';

const OWN_IRI = /^urn:wordkin:([^:]+)$/;

/** Each entry is a concept, with its names as the terms. In wordkin's own exports, an entry is a member of one. */
export async function* termbaseTerms({ format, units }: UnitFile, start: string): AsyncGenerator<ListedTerm[]> {
  const ownTermbase = format === 'TBX' && start.includes('Made by wordkin');
  for await (const block of units) {
    yield block.flatMap((unit) => {
      if (OWN_IRI.test(unit.id ?? '')) return [];
      const concept = OWN_IRI.exec(unit.subject ?? '')?.[1];
      return termsOf(unit, concept ? unescapeIri(concept) : ownTermbase ? unit.subject : unit.id);
    });
  }
}

/** A hidden label is a form of its language's preferred one. */
function termsOf({ variants }: Unit, id: string | undefined): ListedTerm[] {
  const shown = variants.filter(({ hidden, text }) => !hidden && text.trim());
  return listed(
    id,
    shown.map(({ text }) => text),
  ).map((term, index) => {
    const { language } = shown[index]!;
    const isFirst = shown.find((other) => other.language === language) === shown[index];
    const forms = variants.filter((other) => isFirst && other.hidden && other.language === language);
    return { ...term, language, forms: forms.map(({ text }) => text) };
  });
}
