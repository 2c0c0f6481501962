import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { createClient } from '../../lib/app/client/index.ts';
import { startServer } from '../../lib/app/server/server.ts';
import { expand, exportResults, openWordkin, saveCorrections } from '../../lib/index.ts';
import { runCommand } from '../support/command.ts';
import { completion, fakeModel, TOOL_ANSWER, TOOLS } from '../support/fake-model.ts';
import { newHome, plant } from '../support/orchard.ts';

const model = await fakeModel(() => TOOL_ANSWER);
afterAll(model.close);
afterEach(() => void model.requests.splice(0));

const SOURCES = { llm: 'tiny', sourceUrls: { llm: model.url } };
const LANGUAGES = ['--from', 'en', '--to', 'de'];
const ASK = ['--llm', 'tiny', '--source-url', `llm=${model.url}`];
/** Room for two questions, given what the stand-in says that each uses. */
const TWO_QUESTIONS = 1000;

const unspent = ({ spent: _, ...result }) => JSON.parse(JSON.stringify(result));
const variants = (count) => Array.from({ length: count }, (_, index) => ({ ...TOOLS, id: index, not: [`x${index}`] }));
const isPartial = ({ partial }) => partial !== undefined;

function file(name, content) {
  const path = join(newHome(), name);
  writeFileSync(path, content);
  return path;
}

describe('a language model', () => {
  test('gives the library and the command one result, for which it is asked once', async () => {
    const home = newHome();
    const result = await expand(TOOLS, { ...SOURCES, home });
    expect(result.terms.find(({ term }) => term === 'Gehrungslade')).toMatchObject({ origin: 'llm', modelOnly: true });
    expect(result.spent).toMatchObject({ inputTokens: 120, outputTokens: 80 });
    expect(String(await exportResults('csv', [result]))).toMatch(/Gehrungslade,.*llm \(model only/);
    const printed = JSON.parse(
      (await runCommand(home, 'expand', ...LANGUAGES, ...ASK, '-f', 'json', ...TOOLS.seeds)).stdout,
    );
    expect([unspent(printed), printed.spent.inputTokens, model.requests.length]).toEqual([unspent(result), 0, 1]);
  });

  test('that refuses leaves the ordinary list, marked partial', async () => {
    model.faults.push(() => completion('', { message: { refusal: 'No.' } }));
    const [refused, ordinary] = [await expand(TOOLS, { ...SOURCES, home: newHome() }), await expand(TOOLS)];
    expect([refused.terms, refused.partial]).toEqual([ordinary.terms, ['llm: the model refused to answer']]);
  });

  test.each([[TOOLS.seeds], [[]]])('that has no new term to give leaves the terms as they were: %j', async (terms) => {
    model.faults.push(() => completion({ ...TOOL_ANSWER, terms }));
    const [helped, ordinary] = [await expand(TOOLS, { ...SOURCES, home: newHome() }), await expand(TOOLS)];
    const words = (result) => result.terms.map(({ term }) => term);
    expect(words(helped)).toEqual(expect.arrayContaining(words(ordinary).slice(0, 8)));
    expect(helped.notes.some(({ code }) => code === 'llm-unused')).toBe(terms.length > 0);
  });

  test("is told nothing of the user's text, corrections or candidates", async () => {
    const home = newHome();
    await plant(home, ['Hammer', 'Säge', 'Meißel', 'Geheimzange', 'Geheimfeile']);
    saveCorrections({ ...TOOLS, accept: ['Geheimzange'], reject: ['Geheimfeile'] }, { home });
    await expand({ ...TOOLS, id: 'Geheim', among: ['Geheimhobel'] }, { ...SOURCES, home });
    expect(model.requests.map(({ body }) => body.includes('Geheim'))).toEqual([false]);
  });

  test('is asked only where it is set up and wanted', async () => {
    await expand(TOOLS, { sourceUrls: SOURCES.sourceUrls });
    await expand({ ...TOOLS, llm: false }, SOURCES);
    await expect(expand({ ...TOOLS, llm: true })).rejects.toMatchObject({ code: 'no-llm' });
    for (const options of [ASK.slice(0, 2), [...ASK, '--method', 'paper']]) {
      expect((await runCommand(newHome(), 'expand', ...LANGUAGES, ...options, 'saw')).status).toBe(2);
    }
    expect(model.requests).toEqual([]);
  });

  test("is asked until a batch's cap, and the same command goes on from there", async () => {
    const [home, input] = [newHome(), file('tools.json', JSON.stringify(variants(3)))];
    const run = () => runCommand(home, 'batch', input, ...ASK, '--max-batch-tokens', `${TWO_QUESTIONS}`, '-f', 'jsonl');
    const partials = ({ stdout }) =>
      stdout
        .trim()
        .split('\n')
        .map((line) => isPartial(JSON.parse(line)));
    const first = await run();
    expect([partials(first), first.stderr]).toEqual([[false, false, true], expect.stringContaining('for a batch')]);
    expect([partials(await run()), model.requests.length]).toEqual([[false, false, false], 3]);
  });

  test("has the same cap in the library's batches and the server's, which names it for the page", async () => {
    const sources = { ...SOURCES, home: newHome(), cache: false, llmLimits: { batchTokens: TWO_QUESTIONS } };
    const [wordkin, server] = [await openWordkin(sources), await startServer({ port: 0, sources })];
    const client = createClient({ url: server.url });
    const outcomes = [wordkin.batch(variants(3)), client.batch({ concepts: variants(3) })];
    for (const batch of outcomes) expect((await Array.fromAsync(batch)).some(isPartial)).toBe(true);
    expect(unspent(await client.expand(TOOLS))).toEqual(unspent(await wordkin.expand(TOOLS)));
    expect(await (await fetch(`${server.url}/llm`)).json()).toEqual({ name: 'tiny' });
    await Promise.all([wordkin.close(), server.close()]);
  });
});

describe('--among', () => {
  const text = 'Gern! Hier sind sie:\n\n1. **Banane** (banana)\n2. **Zange** (pliers)\n3. **Flurbelzank**\n';
  const list = file('answer.md', text);

  test("ranks a chat's answer, and marks what nothing attests", async () => {
    const { stdout, stderr } = await runCommand(
      newHome(),
      'expand',
      ...LANGUAGES,
      '--among',
      list,
      '--explain',
      ...TOOLS.seeds,
    );
    expect(stdout).toMatch(/3 terms.*1 +Zange +pliers.*Flurbelzank[^\n]*\(unattested\).*unattested: no dictionary/s);
    expect(stderr).toContain('not taken as candidates: "Gern! Hier sind sie:"');
  });

  test('serves every concept of a batch', async () => {
    const input = file('concepts.csv', 'id,seeds\ntools,"hammer, saw, chisel"\nfruit,"apple, pear, plum"');
    const { stdout } = await runCommand(newHome(), 'batch', input, ...LANGUAGES, '--among', list, '-f', 'json');
    expect(JSON.parse(stdout).map(({ terms }) => terms[0].term)).toEqual(['Zange', 'Banane']);
  });

  test.each([
    [['--to', 'fr'], 'a single --to'],
    [['--output', list, '-f', 'csv'], 'it is the input'],
    [['--method', 'paper'], 'cannot rank'],
  ])('refuses %j', async (options, cause) => {
    const { status, stderr } = await runCommand(newHome(), 'expand', ...LANGUAGES, '--among', list, ...options, 'saw');
    expect([status, stderr, readFileSync(list, 'utf8')]).toEqual([2, expect.stringContaining(cause), text]);
  });

  test('is read by the server from pasted text', async () => {
    const server = await startServer({ port: 0, threads: 1, sources: { home: newHome() } });
    const body = JSON.stringify({ text, language: 'de' });
    const { candidates } = await (await fetch(`${server.url}/candidates`, { method: 'POST', body })).json();
    const concept = { ...TOOLS, among: candidates };
    expect(candidates).toEqual(['Banane', 'Zange', 'Flurbelzank']);
    expect(unspent(await createClient({ url: server.url }).expand(concept))).toEqual(unspent(await expand(concept)));
    await server.close();
  });
});
