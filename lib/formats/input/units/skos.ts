import { pipeline, Readable, type Transform } from 'node:stream';
import type { Quad } from 'n3';
import { InputError, WordkinError } from '../../../common/errors.ts';
import { obtain } from '../../../common/obtain.ts';
import type { Unit, Variant } from './types.ts';

const LABEL = /^http:\/\/www\.w3\.org\/(?:2004\/02\/skos\/core|2008\/05\/skos-xl)#(pref|alt|hidden)Label$/;
const LITERAL_FORM = 'http://www.w3.org/2008/05/skos-xl#literalForm';
const BROADER = 'http://www.w3.org/2004/02/skos/core#broader';
const TYPE = 'http://www.w3.org/1999/02/22-rdf-syntax-ns#type';
const NO_CONCEPT = /skos\/core#(ConceptScheme|(Ordered)?Collection)$/;
const KINDS = ['pref', 'alt', 'hidden'];

/** A file may use relative IRIs, and has no address of its own. */
const BASE = { baseIRI: 'file:///' };

interface Described {
  broader?: string;
  /** In SKOS-XL a label is a resource, whose text is stated elsewhere. */
  labels: { kind: number; label: Variant | string }[];
}

/** SKOS and SKOS-XL. Statements come in any order, so the labels are held until the file ends. */
export async function* skosUnits(text: AsyncIterable<string>, name: string, isXml: boolean): AsyncGenerator<Unit[]> {
  const concepts = new Map<string, Described>();
  const literalForms = new Map<string, Variant>();
  const others = new Set<string>();
  const about = (iri: string): Described => obtain(concepts, iri, () => ({ labels: [] }));
  for await (const { subject, predicate, object } of statementsOf(text, name, isXml)) {
    const literal = object.termType === 'Literal' && { text: object.value, language: object.language || undefined };
    const kind = KINDS.indexOf(LABEL.exec(predicate.value)?.[1] ?? '');
    if (kind >= 0) about(subject.value).labels.push({ kind, label: literal || object.value });
    else if (predicate.value === LITERAL_FORM && literal) literalForms.set(subject.value, literal);
    else if (predicate.value === BROADER) about(subject.value).broader ??= object.value;
    else if (predicate.value === TYPE && NO_CONCEPT.test(object.value)) others.add(subject.value);
  }
  let block: Unit[] = [];
  for (const [id, { broader, labels }] of concepts) {
    const variants = labels
      .sort((a, b) => a.kind - b.kind)
      .flatMap(({ kind, label }) => {
        const variant = typeof label === 'string' ? literalForms.get(label) : label;
        return variant ? { ...variant, hidden: KINDS[kind] === 'hidden' } : [];
      });
    if (variants.length > 0 && !others.has(id)) block.push({ id, subject: broader, variants });
    if (block.length < 1000) continue;
    yield block;
    block = [];
  }
  yield block;
}

async function* statementsOf(text: AsyncIterable<string>, name: string, isXml: boolean): AsyncGenerator<Quad> {
  const parser = isXml
    ? new (await import('rdfxml-streaming-parser')).RdfXmlParser({ ...BASE, trackPosition: true, validateUri: false })
    : new (await import('n3')).StreamParser(BASE);
  try {
    yield* pipeline(Readable.from(isXml ? closed(text) : text), parser as unknown as Transform, () => {});
  } catch (error) {
    if (error instanceof WordkinError) throw error;
    const reason = (error as Error).message.slice(0, 200).replace(/\.$/, '');
    throw new InputError('bad-file', `${name} is not valid ${isXml ? 'RDF/XML' : 'Turtle'} (${reason}).`);
  }
}

/** The parser takes a file that was cut short for a whole one. */
async function* closed(text: AsyncIterable<string>): AsyncGenerator<string> {
  let [before, isClosed] = ['', false];
  for await (const piece of text) {
    isClosed ||= /<\/([\w.-]+:)?RDF\s*>/.test(before + piece);
    before = (before + piece).slice(-100);
    yield piece;
  }
  if (!isClosed) throw new Error('it ends before its root element does');
}
