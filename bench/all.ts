// Runs the benchmarks that need no outside file, one after another. `npm run bench [-- NAME...]`
// Those that read text use the corpora in WORDKIN_HOME. Each file's own comment gives its larger settings.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const STANDING = [
  'expand',
  'quality',
  'interfaces',
  'wordnet-categories',
  'corpus',
  'documents',
  'batch',
  'dictionary',
  'dictionary-formats',
  'lexicon',
  'live',
  'llm',
  'server',
  'cloud',
];

const names = process.argv.slice(2);
for (const name of names.length > 0 ? names : STANDING) {
  console.log(`\n## ${name}\n`);
  const path = fileURLToPath(new URL(`${name}.ts`, import.meta.url));
  if (spawnSync(process.execPath, [path], { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
