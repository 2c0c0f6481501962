import { InputError, quote } from '../../common/errors.ts';
import type { ExportOptions, Outcome, Outcomes, Writer } from './types.ts';

export type { ExportOptions, Outcome, Outcomes } from './types.ts';

export interface Format {
  /** For a menu. */
  title: string;
  mediaType: string;
  /** Without the dot. */
  extension: string;
  load(): Promise<Writer>;
}

const TEXT = 'text/plain; charset=utf-8';
const JSON_LINES = 'application/x-ndjson';

function format(title: string, mediaType: string, extension: string, load: Format['load']): Format {
  return { title, mediaType, extension, load };
}

/** Where formats share an extension, a file's name stands for the first. */
export const FORMATS = {
  table: format('Readable table', TEXT, 'txt', async () => (await import('./table.ts')).table),
  json: format('JSON', 'application/json', 'json', async () => (await import('./json.ts')).json),
  jsonl: format('JSON Lines', JSON_LINES, 'jsonl', async () => (await import('./json.ts')).jsonLines),
  csv: format('CSV', 'text/csv; charset=utf-8', 'csv', async () => (await import('./csv.ts')).csv),
  tsv: format('TSV', 'text/tab-separated-values; charset=utf-8', 'tsv', async () => (await import('./csv.ts')).tsv),
  xlsx: format(
    'Excel workbook',
    'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
    'xlsx',
    async () => (await import('./xlsx.ts')).xlsx,
  ),
  lucene: format('Lucene query', TEXT, 'txt', async () => (await import('./queries.ts')).lucene),
  opensearch: format('OpenSearch query', JSON_LINES, 'json', async () => (await import('./queries.ts')).opensearch),
  solr: format('Solr synonyms', TEXT, 'txt', async () => (await import('./synonyms.ts')).solr),
  elasticsearch: format(
    'Elasticsearch synonym set',
    'application/json',
    'json',
    async () => (await import('./synonyms.ts')).elasticsearch,
  ),
  skos: format('SKOS (Turtle)', 'text/turtle; charset=utf-8', 'ttl', async () => (await import('./skos.ts')).skos),
  tbx: format('TBX', 'application/xml; charset=utf-8', 'tbx', async () => (await import('./tbx.ts')).tbx),
  spacy: format('spaCy patterns', JSON_LINES, 'jsonl', async () => (await import('./spacy.ts')).spacy),
} satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;
export const FORMAT_NAMES = Object.keys(FORMATS) as FormatName[];

export function resolveFormat(name: string): FormatName {
  const known = FORMAT_NAMES.find((other) => other === name.trim().toLowerCase());
  if (known) return known;
  throw new InputError('bad-value', `Unknown format ${quote(name)}. Choose from ${FORMAT_NAMES.join(', ')}.`);
}

function hasCounts(outcome: Outcome): boolean {
  return 'terms' in outcome && outcome.terms.some(({ count }) => count !== undefined);
}

/** Streams outcomes in a format. Results for one concept in several languages must follow one another. */
export async function* exportStream(
  name: FormatName,
  outcomes: Outcomes,
  options: ExportOptions = {},
): AsyncGenerator<Uint8Array> {
  const write = await FORMATS[resolveFormat(name)].load();
  const encoder = new TextEncoder();
  const counts = options.counts ?? (Array.isArray(outcomes) && outcomes.some(hasCounts));
  for await (const chunk of write(outcomes, { ...options, counts })) {
    if (chunk.length > 0) yield typeof chunk === 'string' ? encoder.encode(chunk) : chunk;
  }
}

/**
 * The whole export at once.
 * @example
 * const query = (await exportResults('lucene', [result])).toString();
 */
export async function exportResults(
  name: FormatName,
  outcomes: Outcomes,
  options: ExportOptions = {},
): Promise<Buffer<ArrayBuffer>> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of exportStream(name, outcomes, options)) chunks.push(chunk);
  return Buffer.concat(chunks);
}
