import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, posix, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { newHome } from './support/orchard.ts';

const LAYERS = ['app', 'compare parallel parse', 'expand expand/paper expand/ranked']
  .concat('sources', 'formats', 'concept', 'lexicon', 'text', 'platform', 'common')
  .map((layer) => layer.split(' '));
const FOLDERS = LAYERS.flat();

/** The files that break a rule, in a project with this one's settings. */
function breaking(rule: string, files: Record<string, string>): string[] {
  const cwd = newHome();
  for (const name of ['biome.json', 'package.json', '.gitignore']) cpSync(name, join(cwd, name));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  const command = [
    resolve('node_modules/@biomejs/biome/bin/biome'),
    'lint',
    '--reporter=github',
    '--max-diagnostics=none',
  ];
  const { stdout } = spawnSync(process.execPath, command, { cwd, encoding: 'utf8' });
  const found = stdout.matchAll(new RegExp(`^::error title=\\S+/${rule},file=.*?\\b((?:lib|page)/[^,]+)`, 'gm'));
  return [...found].map(([, path]) => path).sort();
}

test('every folder of the library is in a layer', () => {
  expect(FOLDERS).toEqual(expect.arrayContaining(readdirSync('lib').filter((name) => name !== 'index.ts')));
});

test('the linter refuses every import that runs upward or between the methods, and no other', () => {
  const depth = (folder: string) => LAYERS.findIndex((layer) => layer.includes(folder));
  const files = {};
  const refused = [];
  for (const from of FOLDERS.flatMap((folder) => [folder, `${folder}/inner`])) {
    for (const to of FOLDERS) {
      const target = `'./${posix.relative(from, `${to}/a.ts`)}'`.replace('./..', '..');
      const own = from.replace('/inner', '');
      const forms = [`import type { A } from ${target};`, `export * from ${target};`, `await import(${target});`];
      for (const [index, form] of forms.entries()) {
        const path = `lib/${from}/${to.replace('/', '-')}-${index}.ts`;
        files[path] = form;
        if (depth(to) < depth(own) || (own !== to && own.includes('/') && to.includes('/'))) refused.push(path);
      }
    }
  }
  expect(breaking('noRestrictedImports', files)).toEqual(refused.sort());
});

test('the linter refuses a cycle, even of types', () => {
  const files = {
    'page/a.ts': "import type { B } from './b.ts';\nexport type A = B[];",
    'page/b.ts': "import type { A } from './a.ts';\nexport type B = { a: A };",
  };
  expect(breaking('noImportCycles', files)).toEqual(Object.keys(files));
});
