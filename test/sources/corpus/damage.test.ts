import { cpSync, mkdirSync, readFileSync, renameSync, rmdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { clearCorpora, listCorpora, removeCorpus, repairCorpora } from '../../../lib/sources/corpus/corpora.ts';
import { localDocuments, openLocalSearch } from '../../../lib/sources/corpus/local-search.ts';
import { filesHolding, indexed, manyLines, workspace } from './support.ts';

const edit = (path, change) => writeFileSync(path, change(readFileSync(path, 'latin1')), 'latin1');

function flip(path, at) {
  const bytes = readFileSync(path);
  bytes[at % bytes.length] ^= 1;
  writeFileSync(path, bytes);
}

async function twoCorpora() {
  const space = workspace();
  const paths = [space.file('a.txt', ['oak and ash', 'beech and yew', 'fir and box']), space.file('b.txt', 'elm')];
  await space.add(paths[0], { name: 'first', licence: 'CC0' });
  const text = join(space.store, space.stored('.text')[0]);
  await space.add(paths[1], { name: 'second', licence: 'MIT' });
  return { ...space, paths, text, catalog: join(space.store, 'catalog.json'), before: listCorpora(space.options) };
}

describe('a derived file', () => {
  const everything = ({ ask }) =>
    Promise.all([ask({ kind: 'listed', forms: ['filler'] }), ask({ kind: 'phrase', term: 'filler' })]);

  it.each(['.lists', '.sentences', '.words', '.checksum'])(
    '%s is rebuilt when missing, cut or blank',
    async (ending) => {
      const space = await indexed('en', manyLines(50));
      const before = await everything(space);
      expect(before.map(({ count }) => count)).toEqual([50, 50]);
      for (const damage of [rmSync, truncateSync, (path) => writeFileSync(path, readFileSync(path).fill(0))]) {
        damage(join(space.store, space.stored(ending)[0]));
        expect(await everything(space)).toEqual(before);
      }
    },
  );

  it('changes no answer, whichever of its bytes changes', async () => {
    const space = await indexed('en', manyLines(20));
    const before = await everything(space);
    await fc.assert(
      fc.asyncProperty(fc.constantFrom('.lists', '.sentences', '.words'), fc.nat(), async (ending, nth) => {
        const path = join(space.store, space.stored(ending)[0]);
        // Counted from the end, where a small index has its postings.
        const size = readFileSync(path).length;
        flip(path, size - 1 - (nth % Math.min(size, ending === '.lists' ? 700 : size)));
        expect(await everything(space)).toEqual(before);
      }),
      { numRuns: 30 },
    );
  });

  it('is rebuilt with a note, under a reader that has it open', async () => {
    const { home, store, stored } = await indexed('en', manyLines(20));
    const onNote = vi.fn();
    const search = openLocalSearch(home, { onNote });
    const ask = () => search.answer([{ language: 'en', match: { kind: 'listed', forms: ['filler'] }, snippets: 20 }]);
    const before = await ask();
    edit(join(store, stored('.sentences')[0]), (bytes) => bytes.replace('Line 7', 'Lime 7'));
    expect(await ask()).toEqual(before);
    search.close();
    expect(onNote.mock.calls).toEqual([[expect.stringContaining('damaged')]]);
  });
});

describe('the catalog', () => {
  it.each([
    ['missing', rmSync],
    ['empty', truncateSync],
    ['cut short', (path) => truncateSync(path, 90)],
    ['null', (path) => writeFileSync(path, 'null')],
    ['changed by a letter', (path) => edit(path, (json) => json.replace('first', 'firsT'))],
  ])('when %s, stops every change until it is rebuilt with all names and licences', async (_, damage) => {
    const { add, file, catalog, count, options, before } = await twoCorpora();
    damage(catalog);
    for (const use of [() => count('oak'), () => add(file('c.txt', 'fig')), () => removeCorpus(['first'], options)]) {
      await expect(use()).rejects.toThrow(/catalog.json is damaged.*corpus repair/);
    }
    expect(await repairCorpora(options)).toEqual([]);
    expect([listCorpora(options), await count('oak'), await count('elm')]).toEqual([before, 1, 1]);
  });

  it('is rebuilt with the latest names, and without what was removed', async () => {
    const { add, paths, catalog, options } = await twoCorpora();
    await add(paths[0], { name: 'renamed' });
    await removeCorpus(['second'], options);
    rmSync(catalog);
    await repairCorpora(options);
    expect(listCorpora(options)).toMatchObject([{ name: 'renamed', licence: 'CC0' }]);
  });

  it('from an old backup costs none of the later text', async () => {
    const { add, file, catalog, count, options } = await twoCorpora();
    const backup = readFileSync(catalog);
    await add(file('c.txt', 'fig'));
    writeFileSync(catalog, backup);
    await add(file('d.txt', 'lime'));
    await repairCorpora(options);
    expect(await Promise.all(['oak', 'fig', 'lime'].map(count))).toEqual([1, 1, 1]);
  });

  it('of version 1 that was lost unread leaves text with no name, which is kept', async () => {
    const { store, options, count } = workspace();
    cpSync('test/fixtures/formats/corpus-1', store, { recursive: true });
    rmSync(join(store, 'catalog.json'));
    expect(await repairCorpora(options)).toMatchObject([{ fault: 'unnamed', documents: 2 }]);
    expect(await count('oak')).toBe(1);
  });

  it('of a newer version is left alone, unless all is to be removed', async () => {
    const { catalog, options, stored } = await twoCorpora();
    writeFileSync(catalog, '{"version":3}');
    await expect(repairCorpora(options)).rejects.toThrow(/newer wordkin/);
    expect(stored('.text').length).toBe(2);
    await clearCorpora(options);
    expect(stored().sort()).toEqual(['catalog.json', 'lock']);
  });

  it('of one language stops no work in others', async () => {
    const { home, file, start } = workspace();
    mkdirSync(join(home, 'corpora', 'de'), { recursive: true });
    writeFileSync(join(home, 'corpora', 'de', 'catalog.json'), '{');
    const concepts = file('in.csv', 'from,to,seeds\nen,fr,apple;pear;plum');
    const batch = await start([concepts, '-o', file('out.csv', '')], { name: 'batch' }).ended;
    expect(batch).toMatchObject({ status: 0, stderr: expect.stringContaining('Wrote 1 result') });
  });
});

describe('damaged text', () => {
  it('loses only the lines that were hit, whatever bytes are changed, lost or gained', async () => {
    const lines = manyLines(12);
    const damage = fc.record({
      at: fc.nat(),
      cut: fc.nat(60),
      put: fc.string({ unit: fc.constantFrom(...'\n\0ÿ#'), maxLength: 3 }),
    });
    await fc.assert(
      fc.asyncProperty(damage, async ({ at, cut, put }) => {
        const { add, file, store, stored, options, home } = workspace();
        await add([file('a.txt', lines.slice(0, 6)), file('b.txt', lines.slice(6))]);
        const path = join(store, stored('.text')[0]);
        edit(path, (text) => text.slice(0, at % text.length) + put + text.slice((at % text.length) + cut));
        const left = readFileSync(path, 'latin1').split('\n').slice(0, -1);
        await repairCorpora(options);
        const whole = lines.filter((line) => left.includes(line));
        expect([...localDocuments(home, 'en')].sort()).toEqual(whole.toSorted());
        expect(listCorpora(options)[0].documents).toBe(whole.filter((line) => lines.indexOf(line) < 6).length);
      }),
      { numRuns: 15 },
    );
  });

  it('is refused by whatever reads it, set aside by a repair, and goes with its corpus', async () => {
    const { text, options, count, home } = await twoCorpora();
    await count('oak');
    edit(text, (stored) => stored.replace('beech', 'beach'));
    await expect(count('oak')).rejects.toThrow(/damaged.*corpus repair/);
    expect(() => [...localDocuments(home, 'en')]).toThrow(/damaged/);
    const [found] = await repairCorpora(options);
    expect(found).toMatchObject({ name: 'first', fault: 'damaged', documents: 1 });
    expect(readFileSync(found.path, 'utf8')).toBe('beach and yew\n');
    expect(await Promise.all(['oak', 'yew', 'fir', 'elm'].map(count))).toEqual([1, 0, 1, 1]);
    await removeCorpus(['first'], options);
    expect(filesHolding(home, 'beach')).toEqual([]);
  });

  it('with no checksums is kept as it stands, and named', async () => {
    const { text, options, count } = await twoCorpora();
    rmSync(text.replace(/text$/, 'sums'));
    edit(text, (stored) => stored.replace('beech', 'beach'));
    expect(await repairCorpora(options)).toMatchObject([{ name: 'first', fault: 'unchecked' }]);
    expect(await count('yew')).toBe(1);
  });

  it('that cannot be read stays where it is, until a later repair can', async () => {
    const { text, options, count, before, add, file, root } = await twoCorpora();
    // Not even root can read a folder as a file.
    renameSync(text, join(root, 'away'));
    mkdirSync(text);
    expect(await repairCorpora(options)).toMatchObject([{ name: 'first', fault: 'unreadable', path: text }]);
    rmdirSync(text);
    renameSync(join(root, 'away'), text);
    await add(file('c.txt', 'fig'), { name: 'third' });
    expect([await count('oak'), await count('elm')]).toEqual([0, 1]);
    expect(await repairCorpora(options)).toEqual([]);
    expect([listCorpora(options).slice(0, 2), await count('oak')]).toEqual([before, 1]);
  });
});
