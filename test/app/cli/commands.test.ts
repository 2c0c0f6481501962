import * as fs from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import * as batch from '../../../lib/app/cli/commands/batch.ts';
import * as expand from '../../../lib/app/cli/commands/expand.ts';
import { entriesIn } from '../../../lib/app/cli/journal.ts';
import { InputError } from '../../../lib/common/errors.ts';
import { FORMAT_NAMES } from '../../../lib/formats/export/formats.ts';
import { addCorpus, removeCorpus } from '../../../lib/sources/corpus/corpora.ts';
import { addDictionary } from '../../../lib/sources/dictionary/dictionaries.ts';
import { resultOf, termOf } from '../../support/results.ts';

// The pipeline is replaced, to say exactly when a run fails or is cut off. process.test.ts uses the real one.
const pipeline = vi.hoisted(() => ({ expand: vi.fn() }));
vi.mock('../../../lib/app/wordkin.ts', () => ({ openWordkin: async () => ({ expand: pipeline.expand, close() {} }) }));

const answer = ({ id, from, to, seeds }, fields = {}) =>
  resultOf(
    seeds.map((seed) => `${seed} 語\u2028${to}`),
    { id, from, to, ...fields },
  );

let folder = '';
const path = (name) => join(folder, name);
const put = (name, content) => {
  fs.writeFileSync(path(name), content);
  return path(name);
};

beforeEach(() => {
  folder = fs.mkdtempSync(join(process.env.WORDKIN_HOME, 'run-'));
  pipeline.expand.mockReset().mockImplementation(async (concept) => answer(concept));
});
afterEach(() => vi.restoreAllMocks());

async function wordkin(...argv) {
  const said = { stdout: '', stderr: '' };
  vi.spyOn(process.stdout, 'write').mockImplementation((chunk) => {
    said.stdout += Buffer.from(chunk);
    return true;
  });
  vi.spyOn(console, 'error').mockImplementation((line) => {
    said.stderr += `${line}\n`;
  });
  pipeline.expand.mockClear();
  const program = new Command().exitOverride();
  for (const command of [batch, expand]) command.register(program);
  await program.parseAsync(argv, { from: 'user' });
  const status = process.exitCode ?? 0;
  process.exitCode = undefined;
  return { ...said, status, expanded: pipeline.expand.mock.calls.length };
}

const EN_DE = ['--from', 'en', '--to', 'de'];
const FOUR = 'id,seeds\na,oak;elm\nb,ash;fir\nc,yew;box\nd,fig;lime\n';

/** Leaves the files as a kill would while the last concept runs. */
async function interrupt(...argv) {
  const partial = `${argv[argv.indexOf('-o') + 1]}.partial`;
  pipeline.expand.mockImplementation(async (concept) => {
    if (concept.id === 'd') fs.cpSync(partial, path('kept'), { recursive: true });
    return answer(concept, concept.id === 'a' && argv.includes('--quiet') ? { partial: ['timed out'] } : {});
  });
  await wordkin(...argv);
  pipeline.expand.mockImplementation(async (concept) => answer(concept));
  fs.renameSync(path('kept'), partial);
  return join(partial, fs.readdirSync(partial)[0]);
}

describe('expand', () => {
  test('passes its options on, and prints one object', async () => {
    const { stdout } = await wordkin(
      'expand',
      ...EN_DE,
      '-f',
      'JSON',
      '--id',
      'x',
      '--sense',
      'oak=a=b',
      '--top',
      '3',
      'oak, elm',
    );
    expect(pipeline.expand.mock.calls[0][0]).toMatchObject({
      seeds: ['oak', 'elm'],
      top: 3,
      senses: [{ seed: 'oak', term: 'a=b' }],
    });
    expect(JSON.parse(stdout).id).toBe('x');
  });

  test('one language that fails loses no other', async () => {
    pipeline.expand.mockRejectedValueOnce(new InputError('unknown-seeds', 'No such seeds.'));
    const { stdout, stderr, status } = await wordkin(
      'expand',
      '--from',
      'en',
      '--to',
      'de,fr',
      '--to',
      'ja',
      '-f',
      'json',
      'oak',
    );
    expect(JSON.parse(stdout).map(({ to, error }) => error?.code ?? to)).toEqual(['unknown-seeds', 'fr', 'ja']);
    expect([status, stderr]).toEqual([1, expect.stringContaining('oak (de): No such seeds.')]);
  });

  test('says the cost before the queries go out, and notes and failed queries on standard error', async () => {
    pipeline.expand.mockImplementation(async (concept, { onProgress }) => {
      onProgress({ stage: 'mine', queries: 9, cost: 'About 9 queries.' });
      console.error('queries sent');
      return answer(concept, {
        notes: [{ code: 'thin', message: 'Thin\u001b[2J evidence.' }],
        partial: ['x: timed out'],
      });
    });
    const { stdout, stderr } = await wordkin('expand', ...EN_DE, 'oak');
    expect(stderr).toMatch(/About 9 queries\.\nqueries sent\n.*Thin \[2J evidence\.\n.*x: timed out/);
    expect(stdout).not.toContain('Thin');
  });

  test('a failure leaves the output as it was', async () => {
    pipeline.expand.mockRejectedValue(new Error('broken'));
    await expect(wordkin('expand', ...EN_DE, 'oak', '-o', put('out.csv', 'mine'))).rejects.toThrow('broken');
    expect([fs.readdirSync(folder), fs.readFileSync(path('out.csv'), 'utf8')]).toEqual([['out.csv'], 'mine']);
  });

  test('replaces the file that a link names, and keeps its permissions', async () => {
    fs.chmodSync(put('real.csv', 'old'), 0o600);
    fs.symlinkSync(path('real.csv'), path('link.csv'));
    await wordkin('expand', ...EN_DE, 'oak', '-o', path('link.csv'));
    expect(fs.readFileSync(path('real.csv'), 'utf8')).toMatch(/^id,from/);
    expect(fs.statSync(path('real.csv')).mode & 0o777).toBe(0o600);
  });

  test.each([
    [['--format', 'pdf'], 'Unknown format'],
    [['-o', 'out.pdf'], 'Give --format'],
    [['-o', '/no/such/out.csv'], 'no such file'],
    [['--sense', 'oak'], 'SEED=TERM'],
    [['--sense', 'oak=Eiche', '--to', 'fr'], 'single --to'],
    [['--field', 'text'], '--field is for'],
    [['--explain', '-f', 'csv'], '--explain is for'],
  ])('refuses %j before any work', async (options, message) => {
    await expect(wordkin('expand', ...EN_DE, 'oak', ...options)).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringContaining(message),
    });
    expect(pipeline.expand).not.toHaveBeenCalled();
  });
});

test('text that may not be stored is shown, but reaches no file', async () => {
  const terms = [termOf('Eiche', { example: { text: 'barred text', language: 'de', match: '' } })];
  let journal = '';
  pipeline.expand.mockImplementation(async (concept) => {
    if (concept.id === 'd')
      for (const name of fs.readdirSync(path('b.jsonl.partial')))
        journal += fs.readFileSync(path(`b.jsonl.partial/${name}`));
    return answer(concept, { terms, transient: true });
  });
  expect((await wordkin('expand', ...EN_DE, 'oak', '--explain')).stdout).toContain('barred');
  await wordkin('expand', ...EN_DE, 'oak', '-o', path('e.json'));
  await wordkin('batch', put('in.csv', FOUR), ...EN_DE, '-o', path('b.jsonl'));
  for (const kept of [journal, `${fs.readFileSync(path('e.json'))}`, `${fs.readFileSync(path('b.jsonl'))}`]) {
    expect([kept.includes('Eiche'), kept.includes('barred')]).toEqual([true, false]);
  }
});

describe('batch', () => {
  test('a bad line or concept loses no other, and the status is 1', async () => {
    pipeline.expand.mockRejectedValueOnce(new Error('broken'));
    const input = put('in.jsonl', '{"id":"a","seeds":["oak"]}\n{oops\n{"id":"c","seeds":["elm"],"nott":[]}\n');
    const { stdout, stderr, status } = await wordkin('batch', input, ...EN_DE, '-f', 'jsonl');
    const lines = stdout.trim().split('\n').map(JSON.parse);
    expect(lines.map(({ id, error }) => [id, error?.code])).toEqual([
      ['a', 'internal'],
      [null, 'bad-row'],
      ['c', undefined],
    ]);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/"nott".*line 2.*2 of 3 concepts failed/s)]);
  });

  test('a missing key stops the run as bad input, and what was done is kept', async () => {
    const argv = ['batch', put('in.csv', FOUR), ...EN_DE, '-o', path('out.csv')];
    pipeline.expand
      .mockImplementationOnce(async (concept) => answer(concept))
      .mockRejectedValueOnce(new InputError('no-key', 'It needs a key.'));
    await expect(wordkin(...argv)).rejects.toThrow('It needs a key.');
    expect((await wordkin(...argv)).expanded).toBe(3);
  });

  test('a mistake in the options is one bad input', async () => {
    await expect(wordkin('batch', put('in.csv', FOUR), '--from', 'en', '--to', 'de,xx')).rejects.toThrow(
      'Unknown language',
    );
  });

  test('never writes over its input, by any name', async () => {
    fs.linkSync(put('in.csv', FOUR), path('same.csv'));
    await expect(wordkin('batch', path('in.csv'), ...EN_DE, '-o', path('same.csv'))).rejects.toThrow('it is the input');
  });

  test('keeps an earlier output when every concept fails', async () => {
    pipeline.expand.mockRejectedValue(new Error('broken'));
    const { status } = await wordkin('batch', put('in.csv', FOUR), ...EN_DE, '-o', put('out.csv', 'mine'));
    expect([status, fs.readdirSync(folder), `${fs.readFileSync(path('out.csv'))}`]).toEqual([
      1,
      ['in.csv', 'out.csv'],
      'mine',
    ]);
  });

  test.each(FORMAT_NAMES)('resumes %s to the same bytes, wherever the journal was cut', async (format) => {
    const argv = ['batch', put('in.csv', FOUR), ...EN_DE, '-f', format, '-o', path('out')];
    const journal = await interrupt(...argv);
    const [written, whole] = [fs.readFileSync(journal), fs.readFileSync(path('out'))];
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 0, max: written.length }), async (cut) => {
        fs.mkdirSync(path('out.partial'), { recursive: true });
        fs.writeFileSync(journal, written.subarray(0, cut));
        fs.rmSync(path('out'));
        const { expanded } = await wordkin(...argv);
        expect(expanded).toBe(4 - (`${written.subarray(0, cut)}`.match(/\}\}\}/g)?.length ?? 0));
        expect(fs.readFileSync(path('out'))).toEqual(whole);
        expect(fs.readdirSync(folder)).toEqual(['in.csv', 'out']);
      }),
      { numRuns: 6, examples: [[written.length], [written.lastIndexOf('語') + 1]] },
    );
  });

  test('tries again a result that had failed queries', async () => {
    const argv = ['batch', put('in.csv', FOUR), ...EN_DE, '--quiet', '-o', path('out.jsonl')];
    await interrupt(...argv);
    expect((await wordkin(...argv)).expanded).toBe(2);
    expect(`${fs.readFileSync(path('out.jsonl'))}`).not.toContain('timed out');
  });

  test.each([
    ['seeds', () => void put('in.csv', FOUR.replace('oak', 'pine'))],
    ['options', () => ['--top', '5']],
    ['sources', () => ['--search', 'opensearch', '--source-url', 'opensearch=http://127.0.0.1:9/x']],
    ['dictionaries', async () => void (await addDictionary(put('words.tsv', 'oak\tEiche'), { from: 'en', to: 'de' }))],
  ])('takes nothing from a run with other %s', async (_, change) => {
    const argv = ['batch', put('in.csv', FOUR), ...EN_DE, '-o', path('out.csv')];
    await interrupt(...argv);
    expect((await wordkin(...argv, ...((await change()) ?? []))).expanded).toBe(4);
  });

  test('takes nothing from a run on other text of the same size, and keeps no journal of removed text', async () => {
    const argv = ['batch', put('in.csv', FOUR), ...EN_DE, '-o', path('out.csv')];
    const add = (text) => addCorpus([put('names.txt', text)], { language: 'de' });
    await add('Anna und Otto');
    const earlier = await interrupt(...argv);
    await add('Anna und Emil');
    expect(fs.existsSync(earlier)).toBe(true);
    expect((await wordkin(...argv)).expanded).toBe(4);

    pipeline.expand
      .mockImplementationOnce(async (concept) => answer(concept))
      .mockRejectedValueOnce(new InputError('no-key', 'Stopped.'));
    await expect(wordkin(...argv)).rejects.toThrow('Stopped.');
    expect(fs.existsSync(path('out.csv.partial'))).toBe(true);
    await removeCorpus(['names.txt'], { language: 'de' });
    expect(fs.existsSync(path('out.csv.partial'))).toBe(false);
  });

  test('two runs may write one output at once', async () => {
    const argv = ['batch', put('in.csv', FOUR), ...EN_DE, '-o', path('out.jsonl')];
    await Promise.all([wordkin(...argv), wordkin(...argv)]);
    expect(`${fs.readFileSync(path('out.jsonl'))}`.match(/(?<="id":")\w/g)).toEqual(['a', 'b', 'c', 'd']);
  });

  test('opens a stored journal', async () => {
    const file = fs.openSync('test/fixtures/formats/batch-journal-v1.jsonl', 'r');
    const entries = [...(await entriesIn(file))].map(([index, entry]) => [index, entry.complete, entry.read().id]);
    fs.closeSync(file);
    expect(entries).toEqual([
      [0, true, 'Bäume'],
      [1, false, 'bad'],
    ]);
  });
});
