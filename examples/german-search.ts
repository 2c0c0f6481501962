// An English concept finds German documents that its translated seeds miss.
//
//   node examples/german-search.ts http://127.0.0.1:9200
//
// It makes an index of its own on that OpenSearch, and deletes it at the end. The documents beside this file are
// model-written, and model-labelled as to whether they speak of a spice.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expand } from '../lib/app/wordkin.ts';
import type { Result } from '../lib/concept/result.ts';
import { exportResults } from '../lib/formats/export/formats.ts';

const [server] = process.argv.slice(2);
if (!server) throw new Error('Give the URL of an OpenSearch server.');
const index = new URL(`/wordkin-example-${randomUUID()}`, server);

const documents: { text: string; relevant: boolean }[] = readFileSync(
  new URL('german-documents.jsonl', import.meta.url),
  'utf8',
)
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

async function send(method: string, path: string, body?: string): Promise<unknown> {
  const response = await fetch(index + path, { method, body, headers: { 'content-type': 'application/json' } });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

async function search(result: Result): Promise<typeof documents> {
  const query = await exportResults('opensearch', [result], { field: 'text' });
  const { hits } = (await send('POST', `/_search?size=${documents.length}`, query.toString())) as {
    hits: { hits: { _id: string }[] };
  };
  return hits.hits.map((hit) => documents[Number(hit._id)]!);
}

const expanded = await expand({ from: 'en', to: 'de', seeds: ['cinnamon', 'pepper', 'ginger'] });
const seedsAlone = { ...expanded, terms: expanded.terms.filter((term) => term.origin === 'translation') };

await send('PUT', '', JSON.stringify({ mappings: { properties: { text: { type: 'text', analyzer: 'german' } } } }));
try {
  const lines = documents.map(
    ({ text }, _id) => `${JSON.stringify({ index: { _id } })}\n${JSON.stringify({ text })}\n`,
  );
  await send('POST', '/_bulk?refresh', lines.join(''));
  const [before, after] = [await search(seedsAlone), await search(expanded)];
  const relevant = documents.filter((document) => document.relevant);
  console.log('| Query | Terms | Relevant documents found | Other documents found |\n|---|--:|--:|--:|');
  for (const [name, { terms }, hits] of [
    ['Translated seeds', seedsAlone, before],
    ['Expanded concept', expanded, after],
  ] as const) {
    const right = hits.filter((document) => document.relevant).length;
    console.log(`| ${name} | ${terms.length} | ${right} of ${relevant.length} | ${hits.length - right} |`);
  }
  console.log('\nFound only by the expanded concept:');
  for (const hit of after) if (!before.includes(hit)) console.log(`  ${hit.relevant ? '✓' : '✗'} ${hit.text}`);
} finally {
  await send('DELETE', '');
}
