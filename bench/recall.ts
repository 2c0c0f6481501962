// How many more sentences the exported OpenSearch query finds than the translated seeds do.
//
//   scripts/services.sh node bench/recall.ts GERMAN_TEXT CONCEPTS
//
// The text has a sentence on each line. CONCEPTS is JSON Lines of {"seeds": [English], "members": [German]}, and a
// sentence is relevant when it holds a member. The concepts are expanded from what is in WORDKIN_HOME.
import { readFileSync } from 'node:fs';
import { expand } from '../lib/app/wordkin.ts';
import { exportResults } from '../lib/formats/export/formats.ts';

const SENTENCES = 50_000;
const [textFile, conceptFile] = process.argv.slice(2);
if (!conceptFile || !process.env.TEST_OPENSEARCH_URL) throw new Error('See the top of this file for its use.');
const index = `${process.env.TEST_OPENSEARCH_URL}/recall-${process.pid}`;

const linesOf = (path: string): string[] => readFileSync(path, 'utf8').split('\n').filter(Boolean);

async function send(method: string, path: string, body = '{}'): Promise<unknown> {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(index + path, { method, headers, ...(method !== 'DELETE' && { body }) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

async function find(query: unknown): Promise<string[]> {
  const answer = await send('POST', '/_search', JSON.stringify({ query, size: SENTENCES, stored_fields: [] }));
  return (answer as { hits: { hits: { _id: string }[] } }).hits.hits.map((hit) => hit._id);
}

/** A few hundred at a time, to keep within the limit on clauses. */
async function holdingAny(phrases: string[]): Promise<Set<string>> {
  const ids: string[][] = [];
  for (let at = 0; at < phrases.length; at += 500) {
    ids.push(await find({ bool: { should: phrases.slice(at, at + 500).map((text) => ({ match_phrase: { text } })) } }));
  }
  return new Set(ids.flat());
}

const lines = linesOf(textFile!);
const sample = lines.filter((_, at) => at % Math.ceil(lines.length / SENTENCES) === 0);
const text = { type: 'text', analyzer: 'german' };
await send(
  'PUT',
  '',
  JSON.stringify({ settings: { max_result_window: SENTENCES }, mappings: { properties: { text } } }),
);
try {
  await send(
    'POST',
    '/_bulk?refresh',
    sample.map((line) => `{"index":{}}\n${JSON.stringify({ text: line })}\n`).join(''),
  );
  const scores: Record<string, { recall: number; precision: number }[]> = {
    'Translated seeds': [],
    'Expanded concept': [],
  };
  for (const line of linesOf(conceptFile)) {
    const { seeds, members } = JSON.parse(line) as { seeds: string[]; members: string[] };
    const result = await expand({ from: 'en', to: 'de', seeds });
    const relevant = await holdingAny(members);
    for (const [name, list] of Object.entries(scores)) {
      const terms = result.terms.filter((term) => name === 'Expanded concept' || term.origin === 'translation');
      const { query } = JSON.parse(`${await exportResults('opensearch', [{ ...result, terms }], { field: 'text' })}`);
      const found = await find(query);
      const right = found.filter((id) => relevant.has(id)).length;
      list.push({ recall: right / Math.max(relevant.size, 1), precision: right / Math.max(found.length, 1) });
    }
  }
  console.log(
    `| Query, over ${sample.length} sentences | Concepts | Mean recall | Mean precision |\n|---|--:|--:|--:|`,
  );
  for (const [name, list] of Object.entries(scores)) {
    const mean = (key: 'recall' | 'precision'): string =>
      `${Math.round((100 * list.reduce((sum, score) => sum + score[key], 0)) / list.length)}%`;
    console.log(`| ${name} | ${list.length} | ${mean('recall')} | ${mean('precision')} |`);
  }
} finally {
  await send('DELETE', '');
}
