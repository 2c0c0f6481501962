import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

const readme = readFileSync('README.md', 'utf8');
const blocks = (text, kind) =>
  [...text.matchAll(new RegExp(`\`\`\`${kind}\\n(.*?)\`\`\``, 'gs'))].map(([, block]) => block);

const cwd = mkdtempSync(join(process.env.WORDKIN_HOME, 'readme-'));
symlinkSync(resolve('examples'), join(cwd, 'examples'));
const node = async (...args) => (await promisify(execFile)(process.execPath, args, { cwd })).stdout;
const wordkin = (line) => node(resolve('lib/app/cli/main.ts'), ...line.split(' ').slice(1));

test('the opening example shows its real output', async () => {
  const [command, ...shown] = blocks(readme, 'console')[0].trim().split('\n');
  expect(shown.length).toBeGreaterThan(10);
  expect(await wordkin(command.slice(2))).toContain(shown.join('\n'));
});

test.each([
  ['expand --from en --to ja', /"バイオリン".* OR /],
  ['batch', () => existsSync(join(cwd, 'terms.xlsx'))],
  ['expand --from en --to de', /Zitrone/],
  ['corpus add', async () => (await wordkin('wordkin corpus list')).includes('german-documents')],
])('the suggested command "%s" works', async (start, outcome) => {
  const output = await wordkin(readme.match(new RegExp(`\\| \`(wordkin ${start}[^\`]*)\``))[1]);
  expect(outcome instanceof RegExp ? outcome.test(output) : await outcome()).toBe(true);
});

test.each([
  ['README.md', /^Kirsche cherry 0\.\d+$/m],
  ['docs/expand.md', /koira.*\ntrees Unknown language "xx".*\ntrue/s],
])('the program in %s runs', async (path, expected) => {
  const program = blocks(readFileSync(path, 'utf8'), 'js')[0].replace(
    "'wordkin'",
    `'${pathToFileURL('lib/index.ts')}'`,
  );
  expect(await node('--input-type=module', '--eval', program)).toMatch(expected);
});

test('every link in the docs leads to a file', () => {
  const pages = ['README.md', 'CONTRIBUTING.md', ...readdirSync('docs').map((name) => `docs/${name}`)];
  const links = pages
    .filter((page) => page.endsWith('.md'))
    .flatMap((page) =>
      [...readFileSync(page, 'utf8').matchAll(/\]\((?!http|#)([^)#]+)/g)].map(([, to]) => join(dirname(page), to)),
    );
  expect(links.length).toBeGreaterThan(20);
  expect(links.filter((path) => !existsSync(path))).toEqual([]);
});
