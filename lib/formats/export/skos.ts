import type { Result } from '../../concept/result.ts';
import { type Entry, entriesOf, labelsOf } from './entries.ts';
import { byConcept, sourcesOf } from './results.ts';
import { describe, iri, literal, SKOS_PREFIX } from './turtle.ts';
import type { Outcomes } from './types.ts';

const SCHEME = iri('', 'scheme');

/** Each member is a concept of its own under `broader`, since members are no synonyms of one another. */
export async function* skos(outcomes: Outcomes): AsyncGenerator<string> {
  yield `${SKOS_PREFIX}@prefix dct: <http://purl.org/dc/terms/> .\n${describe(SCHEME, { a: ['skos:ConceptScheme'] })}`;
  for await (const results of byConcept(outcomes)) {
    const [{ id, from }] = results;
    const concept = describe(iri(id), {
      a: ['skos:Concept'],
      'skos:prefLabel': [literal(id, from)],
      'skos:topConceptOf': [SCHEME],
      'dct:source': sourcesOf(results).map((source) => literal(source)),
    });
    yield [concept, ...entriesOf(results).map((entry) => member(entry, results[0]))].join('');
  }
}

function member(entry: Entry, { id, from }: Result): string {
  const labels = [...labelsOf(entry, from)];
  // SKOS lets a label be only one of preferred, alternative and hidden.
  const used = new Set<string>();
  const fresh = (literals: string[]): string[] => literals.filter((label) => !used.has(label) && used.add(label));
  const [language, [best]] = [...entry.terms][0]!;
  return describe(iri(id, language, best!.term), {
    a: ['skos:Concept'],
    'skos:broader': [iri(id)],
    'skos:inScheme': [SCHEME],
    'skos:prefLabel': fresh(labels.map(([tag, terms]) => literal(terms[0]!.term, tag))),
    'skos:altLabel': fresh(labels.flatMap(([tag, terms]) => terms.map(({ term }) => literal(term, tag)))),
    'skos:hiddenLabel': fresh(
      labels.flatMap(([tag, terms]) => terms.flatMap(({ forms = [] }) => forms.map((form) => literal(form, tag)))),
    ),
    'skos:editorialNote': [...entry.terms].flatMap(([tag, terms]) =>
      terms.map(({ term, confidence, origin }) =>
        literal(`${term} (${tag}): confidence ${confidence.toFixed(2)}, from ${origin}`, 'en'),
      ),
    ),
  });
}
