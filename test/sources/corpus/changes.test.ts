import { cpSync, existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it, vi } from 'vitest';
import { listCorpora, removeCorpus } from '../../../lib/sources/corpus/corpora.ts';
import { openLocalSearch } from '../../../lib/sources/corpus/local-search.ts';
import { corpusSnapshot } from '../../../lib/sources/corpus/snapshot.ts';
import { indexed, manyLines, workspace } from './support.ts';

const statuses = (files) => files.map(({ status }) => status);

describe('adding again', () => {
  it('stores the same text once, however named or packed', async () => {
    const { add, file, count, stored, coverage } = await indexed('en', ['oak', 'elm']);
    const before = [stored(), (await coverage()).version];
    const copies = [file('text.txt', 'oak\nelm'), file('b.txt', 'oak\r\nelm\r\n'), file('c.gz', gzipSync('oak\nelm'))];
    expect(statuses(await add(copies))).toEqual(['unchanged', 'unchanged', 'unchanged']);
    expect([stored(), (await coverage()).version]).toEqual(before);
    expect(await count('oak')).toBe(1);
  });

  it('replaces a changed file, and keeps its neighbours and its credit', async () => {
    const { add, file, count, options } = workspace();
    await add([file('a.txt', 'oak'), file('b.txt', 'elm')], { licence: 'CC0' });
    expect(statuses(await add(file('a.txt', 'ash')))).toEqual(['replaced']);
    expect(await Promise.all(['oak', 'elm', 'ash'].map(count))).toEqual([0, 1, 1]);
    expect(listCorpora(options).map(({ licence }) => licence)).toEqual(['CC0', 'CC0']);
  });

  it('keeps text that moved to another file', async () => {
    const { add, file, count, root } = await indexed('en', ['oak']);
    await add([file('copy.txt', 'oak'), file('text.txt', 'elm')]);
    renameSync(join(root, 'text.txt'), join(root, 'moved.txt'));
    await add(join(root, 'moved.txt'));
    await add(file('text.txt', 'ash'));
    expect(await Promise.all(['oak', 'elm', 'ash'].map(count))).toEqual([1, 1, 1]);
  });

  it('merges small imports', async () => {
    const { add, file, count, stored } = workspace();
    for (let at = 0; at < 20; at++) await add(file(`${at}.txt`, `oak ${at}`));
    expect(await count('oak')).toBe(20);
    expect(stored('.text').length).toBeLessThanOrEqual(6);
  });
});

it('removes by name or path, and nothing when a name is unknown', async () => {
  const { add, file, count, options, root, coverage, stored } = workspace();
  await add([file('a.txt', 'oak'), file('more/b.txt', 'oak elm')]);
  await expect(removeCorpus(['a.txt', 'z.txt'], options)).rejects.toThrow(/No en corpus is named "z.txt"/);
  expect(await removeCorpus(['a.txt'], options)).toMatchObject([{ name: 'a.txt', documents: 1 }]);
  expect(await count('oak')).toBe(1);
  await removeCorpus([join(root, 'more')], options);
  expect(await coverage()).toBeUndefined();
  expect(stored('.text')).toEqual([]);
});

describe('an import that fails leaves the earlier index whole', () => {
  const prepare = async () => {
    const space = await indexed('en', ['oak']);
    await space.count('oak');
    return { ...space, before: space.stored(), big: space.file('big.txt', manyLines(40_000)) };
  };

  it.each(['reading', 'indexing'])('when aborted while %s', async (stage) => {
    const { add, big, before, stored, count } = await prepare();
    const abort = new AbortController();
    const onProgress = (progress) => progress.stage === stage && abort.abort(new Error('Enough'));
    await expect(add(big, { signal: abort.signal, onProgress })).rejects.toThrow('Enough');
    expect([stored(), await count('oak'), await count('filler')]).toEqual([before, 1, 0]);
  });

  it.each([
    ['.text', 1],
    ['.tmp', 0],
  ])('when killed once its %s file exists', async (ending, had) => {
    const { add, big, start, stored, count, file } = await prepare();
    const { child, ended } = start(['add', '--lang', 'en', big]);
    await vi.waitUntil(() => stored(ending).length > had, { timeout: 100_000, interval: 2 });
    child.kill('SIGKILL');
    await ended;
    expect(await count('oak')).toBe(1);
    expect([0, 40_000]).toContain(await count('filler'));
    await add(file('next.txt', 'elm'));
    expect([...stored('.tmp'), ...stored('.pending')]).toEqual([]);
    expect(stored('.text').length).toBe(listCorpora({ home: join(big, '../home') }).length);
  });

  // A limit on file size, in blocks of 512 bytes, stands in for a full disk. The text is just under 2 MB.
  it.each([
    ['the text', 1000],
    ['an index', 4000],
  ])('when the disk fills under %s', async (_, blocks) => {
    const { big, start, before, stored, count } = await prepare();
    const result = await start(['add', '--lang', 'en', big], { shell: `ulimit -f ${blocks};` }).ended;
    expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(/the disk is full\.\n$/) });
    expect([stored(), await count('oak'), await count('filler')]).toEqual([before, 1, 0]);
  });
});

describe('the index of words', () => {
  const query = { language: 'en', match: { kind: 'phrase', term: 'filler' }, snippets: 0 };

  it('is built once, when first needed, with a note', async () => {
    const { home, ask, stored } = await indexed('en', manyLines(100));
    await ask({ kind: 'listed', forms: ['filler'] });
    expect(stored('.words')).toEqual([]);
    const onNote = vi.fn();
    const search = openLocalSearch(home, { onNote });
    expect([await search.answer([query]), await search.answer([query])]).toMatchObject([
      [{ count: 100 }],
      [{ count: 100 }],
    ]);
    search.close();
    expect(onNote.mock.calls).toEqual([[expect.stringContaining('English')]]);
  });

  it('leaves nothing behind when the disk fills, and is built next time', async () => {
    const { start, stored, count } = await indexed('en', manyLines(40_000));
    const before = stored();
    const paper = ['--from', 'en', '--to', 'en', '--method', 'paper', 'filler', 'line'];
    const result = await start(paper, { name: 'expand', shell: 'ulimit -f 200;' }).ended;
    expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(/corpus index .* full\.\n$/) });
    expect([stored(), await count('filler')]).toEqual([before, 40_000]);
  });

  it('survives a stop, a leftover draft, and two callers at once', async () => {
    const { home, store, count, stored } = await indexed('en', manyLines(40_000));
    const [search, abort] = [openLocalSearch(home), new AbortController()];
    const stopped = expect(search.answer([query], abort.signal)).rejects.toThrow('Enough');
    await vi.waitUntil(() => stored('.tmp').length > 0, { timeout: 100_000, interval: 1 });
    abort.abort(new Error('Enough'));
    await stopped;
    search.close();
    expect([...stored('.tmp'), ...stored('.words')]).toEqual([]);
    writeFileSync(join(store, stored('.text')[0].replace('text', 'words.new')), 'half a file');
    expect(await Promise.all([count('filler'), count('filler')])).toEqual([40_000, 40_000]);
  });
});

it('lets writers in several processes take turns', async () => {
  const { add, file, start, count } = workspace();
  const [a, b, c, d] = ['oak', 'elm', 'ash', 'yew'].map((word) => file(word, manyLines(3000, word)));
  const others = [a, b].map((path) => start(['add', '--lang', 'en', path]).ended);
  await Promise.all([...others, add(c), add(d), add(a)]);
  expect(await Promise.all(['oak', 'elm', 'ash', 'yew'].map(count))).toEqual([3000, 3000, 3000, 3000]);
});

it('gives a snapshot that answers alike elsewhere, without local paths', async () => {
  const [from, to] = [await indexed('en', ['oak and elm']), workspace()];
  const { folder, files, catalog, version } = await corpusSnapshot(from.home, 'en');
  mkdirSync(join(to.home, folder), { recursive: true });
  for (const path of files) cpSync(path, join(to.home, folder, basename(path)));
  writeFileSync(join(to.home, folder, catalog.name), catalog.content);
  expect([await to.count('elm'), (await to.coverage()).version]).toEqual([1, version]);
  expect(catalog.content).not.toContain(from.root);
});

describe('a stored corpus whose lists another version read', () => {
  const answer = { count: 1, snippets: ['Oak, élm and ash grow here.'] };
  const lists = { kind: 'listed', forms: ['ÉLM'] };
  const stored = () => {
    const space = workspace();
    cpSync(new URL('../../fixtures/formats/corpus-1', import.meta.url), space.store, { recursive: true });
    return space;
  };

  it('is indexed again when it is first asked, once for several callers', async () => {
    const { ask, stored: files } = stored();
    const gap = { kind: 'gap', left: 'élm', right: 'ash', words: 1 };
    expect(await Promise.all([ask(lists), ask(gap), ask(lists)])).toEqual([answer, answer, answer]);
    expect([files('.lists').length, files('.words').length]).toEqual([1, 1]);
  });

  it('is indexed again for a snapshot', async () => {
    const { files } = await corpusSnapshot(stored().home, 'en');
    expect(files.map(existsSync)).toEqual(Array(7).fill(true));
  });

  it('is brought up to date by the next import', async () => {
    const { ask, add, file } = stored();
    await add(file('more.txt', 'Yew and fir'));
    expect(await ask(lists)).toEqual(answer);
  });
});
