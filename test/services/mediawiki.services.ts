import { beforeAll, describe, expect, it } from 'vitest';
import { openLexicon } from '../../lib/lexicon/open.ts';
import { wikipediaDictionary } from '../../lib/sources/dictionary/wikipedia.ts';
import { wiktionaryDictionary } from '../../lib/sources/dictionary/wiktionary.ts';
import { wikipediaSearch } from '../../lib/sources/live/wikipedia.ts';
import { searchContract, TEXT } from '../sources/search/contract.ts';

const url = process.env.TEST_MEDIAWIKI_URL!;

async function write(pages: Record<string, string>) {
  for (const [title, text] of Object.entries(pages)) {
    const body = new URLSearchParams({ action: 'edit', format: 'json', title, text, token: '+\\' });
    expect(await (await fetch(url, { method: 'POST', body })).json()).toMatchObject({ edit: { result: 'Success' } });
  }
}

describe('search, without CirrusSearch', () => {
  const source = wikipediaSearch({ url });
  beforeAll(() => write(Object.fromEntries(TEXT.en.map((text, at) => [`Page ${at}`, text]))));

  searchContract(() => source, { oneLanguage: true });
});

describe('language links', () => {
  const dictionary = wikipediaDictionary({ url }, openLexicon());
  beforeAll(() =>
    write({
      Oak: 'A tree. [[de:Eiche]] [[fr:Chêne (arbre)]] [[no:Eik]]',
      'Oak tree': '#REDIRECT [[Oak]]',
      Acorn: '#REDIRECT [[Oak#Fruit]]',
      Vienna: 'A city. [[fr:Vienne (Autriche)]]',
      'Talk:Oak': 'A remark. [[de:Diskussion]]',
    }),
  );

  it('follows normalization and redirects, but not to a section', async () => {
    const words = ['oak', 'OAK', 'oak tree', 'acorn', 'zzyrk'];
    expect(await dictionary.lookUp(words, 'en', 'de')).toEqual([['Eiche'], ['Eiche'], ['Eiche'], [], []]);
  });

  it("drops a title's qualifier, and its capital unless it is a name", async () => {
    expect(await dictionary.lookUp(['oak', 'Vienna'], 'en', 'fr')).toEqual([['chêne'], ['Vienne']]);
    expect(await dictionary.lookUp(['oak'], 'en', 'no')).toEqual([['eik']]);
  });

  it('keeps a word from naming other pages', async () => {
    for (const word of ['x|Oak', 'Talk:Oak', 'de:Eiche', 'Oak#Fruit', '[[Oak]]', 'Special:Random']) {
      expect(await dictionary.lookUp([word], 'en', 'de')).toEqual([[]]);
    }
  });

  it('takes more words than one call does', async () => {
    const words = [...Array.from({ length: 120 }, (_, at) => `word ${at}`), 'oak'];
    expect((await dictionary.lookUp(words, 'en', 'de')).flat()).toEqual(['Eiche']);
  });
});

describe('translation tables', () => {
  const dictionary = wiktionaryDictionary({ url });
  beforeAll(() =>
    write({
      Crane: '==English==\n{{see translation subpage|Noun}}',
      'Crane/translations':
        '{{trans-top|bird}}\n* {{t+|de|Kranich|m}}\n* {{t|es|grulla}}\n{{trans-bottom}}\n{{trans-top|machine}}\n* {{t|de|Kran}}\n* {{t|es|grúa}}\n{{trans-bottom}}',
      Kranich: '==German==\n# [[crane]] {{gloss|bird}}',
    }),
  );

  it('reads them from a subpage, and keeps to the sense between two other languages', async () => {
    expect(await dictionary.lookUp(['crane'], 'en', 'es')).toEqual([['grulla', 'grúa']]);
    expect(await dictionary.lookUp(['Kranich'], 'de', 'es')).toEqual([['grulla']]);
  });
});
