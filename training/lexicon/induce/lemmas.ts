import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Credit } from '../../../lib/common/credit.ts';
import { keyOf } from '../../../lib/lexicon/key.ts';
import type { LanguageCode } from '../../../lib/text/language.ts';
import { cleanTerms } from '../clean.ts';
import { pypiPackage } from '../packages.ts';
import { MECAB_KO, PYVI, SIMPLEMMA } from '../sources.ts';
import { linesOf } from '../wordnet.ts';

/** What a source knows of a language's dictionary forms. */
export interface Lemmas {
  source: Credit;
  /** By key. */
  spellings: Map<string, string>;
  /** The keys that it knows only as forms of other words. */
  inflected: Set<string>;
}

const IN_SIMPLEMMA: LanguageCode[] = ['fa', 'he', 'hi', 'uk'];

const PRINT_TABLE = `import sys
from simplemma.strategies import DefaultDictionaryFactory
print("\\n".join(map("\\t".join, DefaultDictionaryFactory().get_dictionary(sys.argv[1]).items())))`;

const pyvi = (): string => pypiPackage('pyvi', '0.1.1');
const mecab = (): string => pypiPackage('python-mecab-ko-dic', '2.1.1.post2');

export function lemmaLicences(): [title: string, path: string][] {
  return [
    [PYVI.name, join(pyvi(), 'pyvi-0.1.1.dist-info/LICENSE.txt')],
    [MECAB_KO.name, join(mecab(), 'python_mecab_ko_dic-2.1.1.post2.dist-info/LICENSE')],
  ];
}

export function readLemmas(language: LanguageCode): Lemmas | undefined {
  if (language === 'ko') return lemmasOf(MECAB_KO, language, koreanLemmas());
  if (language === 'vi') {
    const words = linesOf(join(pyvi(), 'pyvi/models/words.txt'));
    return lemmasOf(PYVI, language, words);
  }
  if (!IN_SIMPLEMMA.includes(language)) return undefined;
  const table = execFileSync('python3', ['-X', 'utf8', '-c', PRINT_TABLE, language], {
    cwd: pypiPackage('simplemma', '2.0.0'),
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const column = (pattern: RegExp): string[] => [...new Set(table.match(pattern))];
  return lemmasOf(SIMPLEMMA, language, column(/(?<=\t).+/g), column(/^.+(?=\t)/gm));
}

function lemmasOf(source: Credit, language: LanguageCode, lemmas: string[], forms: string[] = []): Lemmas {
  const spellings = new Map<string, string>();
  for (const term of lemmas.flatMap((lemma) => cleanTerms(lemma, language))) {
    const key = keyOf(term, language);
    // Of a name and a common word that differ only in case, the second is kept.
    if (!spellings.has(key) || /^\p{Ll}/u.test(term)) spellings.set(key, term);
  }
  const inflected = new Set(forms.map((form) => keyOf(form, language)).filter((key) => !spellings.has(key)));
  return { source, spellings, inflected };
}

/** The compiled dictionary holds each morpheme's features as text: its tag, class, last sound and reading. */
function koreanLemmas(): string[] {
  const path = join(mecab(), 'mecab_ko_dic/dictionary/sys.dic');
  const morphemes = readFileSync(path, 'utf8').matchAll(/\0(NNG|NNP|MAG|VV|VA|XR),([^,]*),[TF],([가-힣]+),/g);
  return [...morphemes].flatMap(([, tag, kind, reading]) => {
    if (tag === 'VV' || tag === 'VA') return `${reading}다`;
    if (tag === 'XR') return `${reading}하다`;
    // Nouns of action and of state also make verbs.
    return kind === '행위' || kind === '정적사태' ? [reading!, `${reading}하다`] : reading!;
  });
}
