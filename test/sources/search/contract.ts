import { expect, it } from 'vitest';
import type { Match, Query, SearchSource } from '../../../lib/sources/search/types.ts';
import { asSnippets } from '../../support/sentences.ts';

/** The text that a source under test must hold: a document a line. */
export const TEXT = {
  en: [
    'The orchard grows apple, pear, plum and quince.',
    'She packed an apple or plum for the walk.',
    'They bred an apple plum cross.',
    'The plum fell far from any apple.',
    'They roast sweet potato, carrot and leek together.',
    'A potato is never sweet.',
    'He sells tools such as awls, rasps and files.',
    "The maître d'hôtel thanked Tom & Jerry for the 3 < 4 riddle.",
    'Whether to stay or not to stay was never asked.',
    ...Array.from({ length: 12 }, (_, at) => `Basket ${at + 100} holds cherry, melon and fig.`),
  ],
  de: ['Im Garten wachsen Apfel, Birne und Quitte.', 'Das Wort apple ist englisch.'],
};

/** What every search source promises. `oneLanguage` is for a server that holds the English text alone. */
export function searchContract(open: () => SearchSource, { oneLanguage = false } = {}) {
  const query = (match: Match, more: Partial<Query> = {}): Query => ({ language: 'en', match, snippets: 20, ...more });
  const ask = async (match: Match, more: Partial<Query> = {}) => {
    const [answer] = await open().answer([query(match, more)]);
    expect(answer!.failure).toBeUndefined();
    return asSnippets(answer!);
  };
  const counted = (count: number) => (open().traits.hasCounts ? count : null);
  const holding = (...texts: string[]) => expect.arrayContaining(texts.map((text) => expect.stringContaining(text)));

  it('has a version and credits for its text', async () => {
    expect(await open().coverage('en')).toMatchObject({
      version: expect.stringMatching(/./),
      credits: expect.arrayContaining([expect.objectContaining({ licence: expect.any(String) })]),
    });
  });

  it('finds a phrase whole, in any letter case', async () => {
    expect(await ask({ kind: 'phrase', term: 'Sweet POTATO' })).toEqual({
      count: counted(1),
      snippets: [expect.stringContaining('sweet potato, carrot and leek')],
    });
  });

  it('takes a wildcard for exactly one word, in order', async () => {
    const { count, snippets } = await ask({ kind: 'gap', left: 'apple', right: 'plum', words: 1 });
    expect([count, snippets.length]).toEqual([counted(2), 2]);
    expect(snippets).toEqual(holding('apple, pear, plum', 'apple or plum'));
    expect(await ask({ kind: 'gap', left: 'plum', right: 'apple', words: 1 })).toEqual({
      count: counted(0),
      snippets: [],
    });
  });

  it('takes several wildcards, and terms of several words', async () => {
    expect((await ask({ kind: 'gap', left: 'sweet potato', right: 'leek', words: 2 })).count).toBe(counted(1));
    expect((await ask({ kind: 'gap', left: 'sweet potato', right: 'leek', words: 2 })).snippets).toHaveLength(1);
    expect(await ask({ kind: 'gap', left: 'sweet potato', right: 'leek', words: 3 })).toEqual({
      count: counted(0),
      snippets: [],
    });
  });

  it('needs every term of a conjunction, and every `also` word', async () => {
    const expected = { count: counted(1), snippets: holding('quince') };
    expect(await ask({ kind: 'all', terms: ['quince', 'apple', 'plum'] })).toEqual(expected);
    expect(await ask({ kind: 'phrase', term: 'plum' }, { also: ['orchard'] })).toEqual(expected);
  });

  it('finds the lists that hold a term, alone or beside another', async () => {
    expect((await ask({ kind: 'listed', forms: ['carrot', 'carrots'] })).snippets).toEqual(holding('carrot and leek'));
    expect((await ask({ kind: 'listed', forms: ['plum'], beside: ['pear', 'quince'] })).snippets).toEqual(
      holding('apple, pear, plum and quince'),
    );
  });

  it('finds the lists that a word names', async () => {
    expect((await ask({ kind: 'listed', forms: ['tools', 'tool'], as: 'label' })).snippets).toEqual(
      holding('awls, rasps'),
    );
  });

  it('counts past the snippets that are wanted, or without any', async () => {
    const few = await ask({ kind: 'phrase', term: 'melon' }, { snippets: 5 });
    expect([few.count, few.snippets.length]).toEqual([counted(12), 5]);
    expect(await ask({ kind: 'phrase', term: 'melon' }, { snippets: 0 })).toEqual({ count: counted(12), snippets: [] });
  });

  it('gives plain text', async () => {
    expect((await ask({ kind: 'phrase', term: 'Jerry' })).snippets).toEqual(holding('Tom & Jerry for the 3 < 4'));
    expect((await ask({ kind: 'phrase', term: "maître d'hôtel" })).snippets).toHaveLength(1);
  });

  it.each([
    '"zzz" OR apple',
    'zzz" OR "apple',
    'appl*',
    'zzz\\',
    'intitle:apple',
    'apple~2 zzz',
    '-zzz +apple',
    '"',
    '*',
  ])('keeps %s as text', async (term) => {
    for (const match of [
      { kind: 'phrase', term },
      { kind: 'listed', forms: [term] },
    ] satisfies Match[]) {
      expect(await ask(match)).toEqual({ count: counted(0), snippets: [] });
    }
  });

  it('finds words that are operators elsewhere', async () => {
    expect((await ask({ kind: 'phrase', term: 'stay OR NOT to' })).snippets).toEqual(holding('stay or not to'));
  });

  it('answers in the order asked', async () => {
    const terms = ['quince', 'zzz', 'riddle', 'quince'];
    const answers = await open().answer(terms.map((term) => query({ kind: 'phrase', term })));
    expect(answers.map(({ snippets }) => snippets)).toEqual([
      holding('quince'),
      [],
      holding('riddle'),
      holding('quince'),
    ]);
    expect(await open().answer([])).toEqual([]);
  });

  it.skipIf(oneLanguage)('keeps to the language', async () => {
    expect((await ask({ kind: 'phrase', term: 'apple' }, { language: 'de' })).snippets).toEqual([TEXT.de[1]]);
  });

  it('stops when aborted', async () => {
    const asked = open().answer([query({ kind: 'phrase', term: 'apple' })], AbortSignal.abort(new Error('enough')));
    await expect(asked).rejects.toThrow('enough');
  });
}
