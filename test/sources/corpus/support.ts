import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { addCorpus } from '../../../lib/sources/corpus/corpora.ts';
import { openLocalSearch } from '../../../lib/sources/corpus/local-search.ts';
import { readDocuments } from '../../../lib/sources/corpus/read/documents.ts';
import { asSnippets } from '../../support/sentences.ts';

export const MAIN = fileURLToPath(new URL('../../../lib/app/cli/main.ts', import.meta.url));

/** A home of its own, and a folder for input files beside it. */
export function workspace(language = 'en') {
  const root = mkdtempSync(join(process.env.WORDKIN_HOME, 'corpus-'));
  const home = join(root, 'home');
  const store = join(home, 'corpora', language);
  const ask = async (match, more = {}) => {
    const search = openLocalSearch(home, { embeddedIndex: false });
    try {
      return asSnippets((await search.answer([{ language, match, snippets: 100, ...more }]))[0]);
    } finally {
      search.close();
    }
  };
  const file = (name, content) => {
    const path = join(root, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, Array.isArray(content) ? content.join('\n') : content);
    return path;
  };
  return {
    root,
    home,
    store,
    file,
    ask,
    options: { home, language },
    add: (paths, more = {}) => addCorpus([paths].flat(), { home, language, ...more }),
    count: async (term) => (await ask({ kind: 'phrase', term }, { snippets: 0 })).count,
    stored: (ending = '') => readdirSync(store).filter((name) => name.endsWith(ending)),
    async coverage() {
      const search = openLocalSearch(home, { embeddedIndex: false });
      return search.coverage(language).finally(() => search.close());
    },
    start(args, { shell = '', env = {}, name = 'corpus' } = {}) {
      const command = ['-c', `${shell} exec "$@"`, 'sh', process.execPath, MAIN, name, ...args];
      const child = spawn('sh', command, { env: { ...process.env, WORDKIN_HOME: home, ...env } });
      const output = { stdout: '', stderr: '' };
      for (const stream of ['stdout', 'stderr']) child[stream].on('data', (data) => (output[stream] += data));
      return { child, ended: new Promise((resolve) => child.on('close', (status) => resolve({ status, ...output }))) };
    },
  };
}

export async function indexed(language, lines) {
  const space = workspace(language);
  await space.add(space.file('text.txt', lines));
  return space;
}

/** Enough text for an import to use its threads. */
export function manyLines(count, word = 'filler') {
  return Array.from({ length: count }, (_, at) => `Line ${at} has ${word}, word${at % 997} and item${at % 89} in it.`);
}

export function filesHolding(folder, word) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .filter((path) => readFileSync(path).includes(word));
}

export async function readFile(name, content, options = {}) {
  return (await Array.fromAsync(readDocuments(workspace().file(name, content), options))).flat();
}

export const textsOf = (documents) => documents.map(({ text }) => text);
export const listsOf = (documents) => documents.flatMap(({ lists = [] }) => textsOf(lists));
