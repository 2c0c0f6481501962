import { cpSync, existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { contextVectors } from '../../../lib/compare/similar/open.ts';
import { clearCorpora, listCorpora, removeCorpus } from '../../../lib/sources/corpus/corpora.ts';
import { localDocuments } from '../../../lib/sources/corpus/local-search.ts';
import { filesHolding, manyLines, workspace } from './support.ts';

const credits = (options) => listCorpora(options).map(({ name, licence }) => `${name} ${licence}`);

describe('two fields of one file', () => {
  it.each([[['titles', 'bodies']], [[undefined, undefined]]])('are two corpora, named %j', async ([first, second]) => {
    const { add, file, count } = workspace();
    const path = file('r.jsonl', '{"title":"oak","body":"elm"}');
    await add(path, { field: 'title', name: first });
    await add(path, { field: 'body', name: second });
    await add(file('r.jsonl', '{"title":"fig","body":"ash"}'), { field: 'body' });
    expect(await Promise.all(['oak', 'elm', 'ash', 'fig'].map(count))).toEqual([1, 0, 1, 0]);
  });
});

describe('a file in two folders', () => {
  it.each([
    ['a', 'b MIT'],
    ['b', 'a CC0'],
  ])('stays with the other when %s is removed', async (removed, left) => {
    const { add, file, root, options, count } = workspace();
    for (const name of ['a/x.txt', 'b/y.txt']) file(name, 'oak');
    await add(join(root, 'a'), { licence: 'CC0' });
    rmSync(join(root, 'a'), { recursive: true });
    await add(join(root, 'b'), { licence: 'MIT' });
    expect([credits(options), await count('oak')]).toEqual([['a CC0', 'b MIT'], 1]);
    await removeCorpus([removed], options);
    expect([credits(options), await count('oak')]).toEqual([[left], 1]);
  });

  it('stays with the outer one when the inner is removed', async () => {
    const { add, file, root, options, count } = workspace();
    file('a/inner/x.txt', 'oak');
    await add([join(root, 'a'), join(root, 'a/inner')]);
    await removeCorpus([join(root, 'a/inner')], options);
    expect([credits(options), await count('oak')]).toEqual([['a not stated'], 1]);
  });
});

describe('a folder that is added again', () => {
  it('says what went, and credits renamed and new files as before', async () => {
    const { add, file, root, options, start, count } = workspace();
    const [gone, moved] = [file('docs/gone.txt', 'oak'), file('docs/moved.txt', 'elm')];
    await add(join(root, 'docs'), { name: 'Papers', licence: 'CC0' });
    await add(file('docs/.own.txt', 'yew'));
    rmSync(gone);
    renameSync(moved, file('docs/sub/here.txt', ''));
    file('docs/new.txt', 'ash');
    expect((await start(['add', '--lang', 'en', join(root, 'docs')]).ended).stdout).toMatch(/Removed .*gone\.txt/);
    expect(await Promise.all(['oak', 'elm', 'ash', 'yew'].map(count))).toEqual([0, 1, 1, 1]);
    expect(credits(options)).toEqual(['.own.txt not stated', 'Papers CC0']);
  });

  it('is matched when version 1 added it', async () => {
    const { add, file, root, store, count, options } = workspace();
    const sample = 'test/fixtures/formats/home-1';
    cpSync(`${sample}/home/corpora/en`, store, { recursive: true });
    const catalog = readFileSync(join(store, 'catalog.json'), 'utf8');
    file('home/corpora/en/catalog.json', catalog.replaceAll('/tmp/sample', root));
    cpSync(`${sample}/orchard/fruit.txt`, join(root, 'orchard/fruit.txt'));
    expect((await add(join(root, 'orchard'))).map(({ status }) => status)).toEqual(['unchanged', 'removed']);
    expect([await count('quinces'), await count('oak'), credits(options)]).toEqual([1, 0, ['orchard CC0-1.0']]);
  });

  it('holds just its files, after any series of changes to it and to another', async () => {
    const files = fc.dictionary(fc.constantFrom('x', 'y', 'z'), fc.constantFrom('oak', 'elm', 'ash'), { minKeys: 1 });
    const steps = fc.array(fc.tuple(fc.constantFrom('a', 'b'), fc.option(files)), { minLength: 3, maxLength: 6 });
    await fc.assert(
      fc.asyncProperty(steps, async (changes) => {
        const { add, file, root, options, home } = workspace();
        const held = new Map<string, Set<string>>();
        for (const [folder, contents] of changes) {
          rmSync(join(root, folder), { recursive: true, force: true });
          for (const [name, text] of Object.entries(contents ?? {})) file(`${folder}/${name}`, text);
          if (contents) await add(join(root, folder)).then(() => held.set(folder, new Set(Object.values(contents))));
          else if (held.delete(folder)) await removeCorpus([folder], options);
          const listed = listCorpora(options).map(({ name, documents }) => [name, documents]);
          expect(listed).toEqual([...held].map(([name, { size }]) => [name, size]).sort());
          const texts = new Set([...held.values()].flatMap((each) => [...each]));
          expect([...localDocuments(home, 'en')].sort()).toEqual([...texts].sort());
        }
      }),
      { numRuns: 12 },
    );
  });
});

it.each([
  ['removed by name', ({ options }) => removeCorpus(['secret.txt'], options)],
  ['replaced', ({ add, file }) => add(file('secret.txt', 'nichts'))],
  ['cleared', ({ options }) => clearCorpora(options)],
])('keeps nothing of text that was %s', async (_, remove) => {
  const space = workspace('de');
  await space.add([
    space.file('secret.txt', manyLines(60, 'Eiche, zyxwort und Ulme')),
    space.file('other.txt', 'Eiche und Ulme'),
  ]);
  await space.count('zyxwort');
  await contextVectors('de', space.options);
  const holders = filesHolding(space.home, 'zyxwort');
  expect(holders.map((path) => path.split('.').at(-1)).sort()).toEqual(['bin', 'json', 'sentences', 'text', 'words']);
  await remove(space);
  expect([holders.filter(existsSync), filesHolding(space.home, 'zyxwort')]).toEqual([
    [join(space.store, 'catalog.json')],
    [],
  ]);
});
