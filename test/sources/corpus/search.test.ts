import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { openLexicon } from '../../../lib/lexicon/open.ts';
import { gather } from '../../../lib/sources/corpus/index/hits.ts';
import { localDocuments, openLocalSearch } from '../../../lib/sources/corpus/local-search.ts';
import { listReader } from '../../../lib/sources/lists/read-lists.ts';
import { fold } from '../../../lib/text/fold.ts';
import { languageOf } from '../../../lib/text/language.ts';
import { searchKeys } from '../../../lib/text/search-text.ts';
import { asSnippets } from '../../support/sentences.ts';
import { indexed, manyLines, workspace } from './support.ts';

const phrase = (term) => ({ kind: 'phrase', term });
const gap = (left, right, words = 1) => ({ kind: 'gap', left, right, words });
const listed = (forms, beside) => ({ kind: 'listed', forms, beside });

describe('matching', () => {
  it.each([
    ['de', 'Der Fuß tut weh', 'FUSS', 'Füße'],
    ['fr', 'Le chêne'.normalize('NFD'), 'CHÊNE', 'chene'],
    ['fr', 'Le maître d’hôtel—poli', "maître d'hôtel", 'maîtred'],
    ['tr', 'ISPARTA ve İzmir', 'ısparta ve izmir', 'isparta'],
    ['el', 'Ο ΔΡΟΜΟΣ', 'δρομος', 'δρόμος'],
    ['ar', 'قرأ الكِتَاب', 'الكتاب', 'كتاب'],
    ['he', 'שָׁלוֹם לך', 'שלום', 'של'],
    ['hi', 'वह किताब है', 'किताब', 'ताब'],
    ['vi', 'con cá vàng', 'cá'.normalize('NFD'), 'cà'],
    ['ko', '사과 나무'.normalize('NFD'), '사과', '사'],
    ['zh', '他會彈鋼琴和小提琴', '钢琴', '钢笔'],
    ['ja', 'ﾊﾞｲｵﾘﾝを弾く', 'バイオリン', 'ハイオリン'],
    ['ja', 'かぎを探す'.normalize('NFD'), 'かぎ', 'かき'],
    ['ja', '東京都のＮＨＫ放送', 'nhk', 'nh'],
    ['th', 'ฉันดื่มน้ำส้ม', 'น้ำ', 'สม'],
  ])('in %s, %s holds %s but not %s', async (language, line, found, missed) => {
    const { ask, count } = await indexed(language, [line, 'x']);
    expect(await ask(phrase(found))).toEqual({ count: 1, snippets: [line] });
    expect(await count(missed)).toBe(0);
  });

  it('counts documents, and takes a wildcard for exactly one word', async () => {
    const lines = ['apple, pear, plum; apple or plum', 'apple plum', 'plum and apple', 'apple and a plum'];
    const { ask, count } = await indexed('en', lines);
    expect(await count('apple')).toBe(4);
    expect(await ask(gap('apple', 'plum'))).toEqual({ count: 1, snippets: [lines[0]] });
    expect(await ask(gap('apple', 'plum', 2), { also: ['a'] })).toEqual({ count: 1, snippets: [lines[3]] });
  });

  it('counts words, not characters, across a gap without spaces', async () => {
    const lines = ['有苹果、香蕉、梨子。', '苹果、梨子', '梨子和苹果', '苹果、香蕉、葡萄、梨子'];
    const { ask } = await indexed('zh', lines);
    expect(await ask(gap('苹果', '梨子'))).toEqual({ count: 1, snippets: [lines[0]] });
    expect(await ask(gap('苹果', '梨子', 2))).toEqual({ count: 1, snippets: [lines[3]] });
    expect(await ask(gap('梨子', '苹果'))).toEqual({ count: 1, snippets: [lines[2]] });
  });

  it('keeps operators as text', async () => {
    const { ask, count } = await indexed('en', ['x or y', 'x', 'near a b', 'xylophone']);
    expect(await Promise.all(['"x" OR y', 'NEAR(a b)', 'xyl*', 'text: x', '"', '', 'x\0y'].map(count))).toEqual([
      1, 1, 0, 0, 0, 0, 0,
    ]);
    expect(await ask(listed(['"', '*']))).toEqual({ count: 0, snippets: [] });
  });

  it('cuts a snippet to 15 words a side, and shows each term of a conjunction', async () => {
    const filler = (count) => 'Größe… '.repeat(count).trim();
    const { ask } = await indexed('de', [`${filler(40)} Maß ${filler(40)} Öl`]);
    expect((await ask(phrase('mass'))).snippets).toEqual([`${filler(15)} Maß ${filler(15)}`]);
    expect((await ask({ kind: 'all', terms: ['öl', 'mass'] })).snippets).toEqual([
      `${filler(15)} Maß ${filler(15)} … ${filler(15)} Öl`,
    ]);
  });
});

describe('lists', () => {
  const lines = ['We saw oaks, elms and ash today.', 'An oak fell.', 'Oak and pine burn.', 'Elms, yews and firs grow.'];

  it('finds a term only inside a list, beside another if asked', async () => {
    const { ask } = await indexed('en', lines);
    expect(await ask(listed(['oak', 'oaks']))).toEqual({ count: 2, snippets: [lines[0], lines[2]] });
    expect(await ask(listed(['elm'], ['fir', 'larch']))).toEqual({ count: 1, snippets: [lines[3]] });
    expect(await ask(listed(['elm']), { snippets: 0 })).toEqual({ count: 2, snippets: [] });
  });

  it('finds a term in any form, but not as part of a longer one or as a word beside the list', async () => {
    const { ask } = await indexed('en', ['Mice, sweet potatoes and rats ruin barns.', 'A mouse and a potato fell.']);
    const count = async (term) => (await ask(listed([term]))).count;
    expect(await Promise.all(['mouse', 'potato', 'sweet potato', 'barn'].map(count))).toEqual([2, 1, 1, 0]);
  });

  it('finds a form that two words share under both', async () => {
    const { ask } = await indexed('de', ['Dort stehen Eichen, Buchen und Ulmen.']);
    expect([(await ask(listed(['Buche', 'Buchen']))).count, (await ask(listed(['Buch']))).count]).toEqual([1, 1]);
  });

  it('keeps every list, in order, when the text is read in blocks', async () => {
    const text = manyLines(50_000, 'oak');
    const { ask } = await indexed('en', text);
    expect(await ask(listed(['oak']), { snippets: 50_000 })).toEqual({ count: 50_000, snippets: text });
  });

  it('samples longer lists before pairs', async () => {
    const { ask } = await indexed('en', [lines[2], lines[2], lines[2], lines[0]]);
    expect(await ask(listed(['oak', 'oaks']), { snippets: 1 })).toEqual({ count: 4, snippets: [lines[0]] });
  });
});

describe('samples', () => {
  const numbered = (from, to) => Array.from({ length: to - from }, (_, at) => `${from + at}: oak, elm and ash`);

  it('are spread evenly', async () => {
    const { ask } = await indexed('en', numbered(0, 1000));
    for (const match of [phrase('oak'), gap('oak', 'and'), listed(['elm'])]) {
      const { count, snippets } = await ask(match, { snippets: 4 });
      expect([count, ...snippets.map((snippet) => Number.parseInt(snippet, 10))]).toEqual([1000, 125, 375, 625, 875]);
    }
  });

  it('depend on the text alone, as the version does', async () => {
    const parts = [numbered(0, 70), ['No list here'], numbered(70, 100), numbered(100, 333)];
    const [together, apart] = [workspace(), workspace()];
    await together.add(
      parts.map((lines, at) => together.file(`${at}.txt`, lines)),
      { name: 'trees' },
    );
    for (const lines of parts.toReversed())
      await apart.add(apart.file(`other-${lines.length}`, lines), { name: 'trees' });
    expect(await apart.coverage()).toEqual(await together.coverage());
    for (const match of [phrase('oak'), listed(['elm'])]) {
      expect(await apart.ask(match, { snippets: 17 })).toEqual(await together.ask(match, { snippets: 17 }));
    }
    expect([...localDocuments(apart.home, 'en')]).toEqual([...localDocuments(together.home, 'en')]);
  });

  it('keep an even share of very many matches, and their true count', () => {
    const pages = [0, 1, 2, 3, 4].map((page) => Array.from({ length: 150_001 }, (_, at) => page * 150_001 + at));
    const { count, ids } = gather(pages);
    expect([count, ids.length]).toEqual([750_005, 187_502]);
    expect(ids.every((id, at) => id === 4 * at)).toBe(true);
  });
});

it('lets a long-lived reader see text added later', async () => {
  const { home, add, file } = workspace('de');
  const search = openLocalSearch(home);
  expect(await search.coverage('de')).toBeUndefined();
  await add(file('a.txt', 'der Hund und der Igel'), { name: 'Tiere', licence: 'CC0' });
  const first = await search.coverage('de');
  expect(first).toMatchObject({ bytes: 22, credits: [{ name: 'Tiere', licence: 'CC0' }] });
  expect(first.frequentWords).toEqual(['der', 'hund', 'igel', 'und']);
  await add(file('a.txt', 'ein Igel\nnoch ein Igel'));
  expect((await search.coverage('de')).version).not.toBe(first.version);
  expect(await search.answer([{ language: 'de', match: phrase('igel'), snippets: 0 }])).toMatchObject([{ count: 2 }]);
  search.close();
});

describe.each([
  ['en', ['oak', 'Oak', 'elm', 'and', 'or', 'café', 'cafe\u0301', 'cafe', 'ﬁr', 'fir', '42', '𝐚']],
  ['de', ['Fuß', 'FUSS', 'und', 'Öl', 'O\u0308l', 'ol', 'Zu\u00adg', 'zug']],
  ['tr', ['Iİ', 'ıi', 'I\u0307', 'i', 'I', 'ı', 've', 'ILIK', 'ılık']],
  ['ar', ['كِتَاب', 'كتاب', 'أحمد', 'احمد', 'و', 'أو']],
  ['zh', ['鋼', '钢', '琴', '和', '𠀋', 'Ａb', 'ab', '7']],
  ['ja', ['が', 'か\u3099', 'か', 'ｶﾞ', 'ガ', 'ー', '犬', 'や']],
])('against a naive scan in %s', (code, vocabulary) => {
  const language = languageOf(code);
  const token = language.unspaced ? /[a-z0-9]+|\p{L}\p{M}*/gu : /[\p{L}\p{N}\p{M}]+/gu;
  const naive = (text) => fold(text, code).match(token) ?? [];
  const places = (tokens, term) =>
    [...tokens.keys()].filter((at) => naive(term).every((wanted, offset) => tokens[at + offset] === wanted));
  const holds = (text, term) => places(naive(text), term).length > 0;

  const word = fc.constantFrom(...vocabulary);
  const joint = fc.constantFrom(
    ...(language.unspaced ? ['', '', '', '、', '。'] : [' ', ' ', ', ', '-', '\u00a0', '—', '’']),
  );
  const run = (maxLength) =>
    fc.array(fc.tuple(joint, word), { minLength: 1, maxLength }).map((pairs) => pairs.flat().slice(1).join(''));
  const term = run(2);

  it('gives the same documents and lists', async () => {
    const lines = fc.sample(run(9), 150);
    const lists = lines.flatMap(listReader(openLexicon(), code));
    const { home } = await indexed(code, lines);
    const search = openLocalSearch(home);
    const check = async (match, also, wanted) => {
      const query = { language: code, match, also };
      const [full, bare] = (await search.answer([1000, 0].map((snippets) => ({ ...query, snippets })))).map(asSnippets);
      expect([full.count, bare.count, full.snippets.toSorted()]).toEqual([
        wanted.length,
        wanted.length,
        wanted.toSorted(),
      ]);
    };
    const property = fc.asyncProperty(
      term,
      term,
      fc.array(word, { maxLength: 1 }),
      fc.nat(2),
      async (a, b, also, words) => {
        const open = lines.filter((line) => also.every((each) => holds(line, each)));
        await check(
          phrase(a),
          also,
          open.filter((line) => holds(line, a)),
        );
        await check(
          { kind: 'all', terms: [a, b] },
          also,
          open.filter((line) => holds(line, a) && holds(line, b)),
        );
        const has = (list, term) =>
          list.items.some(({ form, head }) =>
            [form, head].some((each) => each && [each.key, each.contested && each.folded].includes(fold(term, code))),
          );
        const withBoth = lists.filter((list) => has(list, a) && has(list, b));
        await check(
          listed([a], [b]),
          [],
          withBoth.map(({ sentence }) => sentence),
        );
        if (language.unspaced) return;
        const spans = (tokens) =>
          places(tokens, a).some((at) => places(tokens, b).includes(at + naive(a).length + words));
        await check(
          gap(a, b, words),
          also,
          open.filter((line) => spans(naive(line))),
        );
      },
    );
    await fc.assert(property, { numRuns: 40 });
    search.close();
  });

  it('gives the same tokens', () => {
    fc.assert(
      fc.property(run(12), (text) => void expect(searchKeys(text, language)).toEqual(naive(text))),
      { numRuns: 500 },
    );
  });
});
