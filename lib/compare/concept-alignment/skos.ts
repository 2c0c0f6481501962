import { describe, iri, SKOS_PREFIX } from '../../formats/export/turtle.ts';
import type { Alignment } from './align.ts';
import type { Match } from './matcher.ts';

const RELATIONS: Match['relation'][] = ['exact', 'close', 'related'];

/** An absolute IRI with no character that Turtle bars from one. */
const IRI = /^(https?:\/\/|urn:)[^\s\p{Cc}\p{Cs}<>"{}|^`\\]+$/u;

/** SKOS mappings, in Turtle. An id that is an IRI is kept, and any other is named after its side and language. */
export function skosMappings({ from, to, concepts }: Alignment): string {
  // Both vocabularies may number their concepts from 1.
  const name = (id: string, side: string, language: string): string =>
    IRI.test(id) ? `<${id}>` : iri('', side, language, id);
  const statements = concepts
    .filter(({ matches }) => matches.length > 0)
    .map(({ id, matches }) => {
      const objects = (relation: string): string[] =>
        matches.filter((match) => match.relation === relation).map((match) => name(match.id, 'target', to));
      const mappings = RELATIONS.map((relation) => [`skos:${relation}Match`, objects(relation)]);
      return describe(name(id, 'source', from), Object.fromEntries(mappings));
    });
  return SKOS_PREFIX + statements.join('');
}
