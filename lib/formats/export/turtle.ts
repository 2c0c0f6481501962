import { oneLine } from '../../common/printable.ts';

export const SKOS_PREFIX = '@prefix skos: <http://www.w3.org/2004/02/skos/core#> .\n';

/** Names a concept by its id, or something within it by further parts. */
export function iri(...parts: string[]): string {
  // The trip through bytes mends a lone surrogate, which `encodeURIComponent` throws on.
  return `<urn:wordkin:${parts.map((part) => encodeURIComponent(Buffer.from(part).toString())).join(':')}>`;
}

/** JSON's escapes are all Turtle's too. */
export function literal(text: string, language?: string): string {
  return JSON.stringify(Buffer.from(oneLine(text)).toString()) + (language ? `@${language}` : '');
}

/** Statements about one subject. Predicates with no object are left out. */
export function describe(subject: string, statements: Record<string, string[]>): string {
  const lines = Object.entries(statements)
    .filter(([, objects]) => objects.length > 0)
    .map(([predicate, objects]) => `${predicate} ${objects.join(', ')}`);
  return `\n${subject} ${lines.join(' ;\n  ')} .\n`;
}
