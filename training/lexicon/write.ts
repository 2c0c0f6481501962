import { createHash } from 'node:crypto';
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Credit } from '../../lib/common/credit.ts';
import { LANGUAGE_CODES, type LanguageCode } from '../../lib/text/language.ts';
import type { Known } from './induce/evidence.ts';
import { noticesFor } from './notices.ts';
import { creditsOf, packDefinitions, packSenses, packTaxonomy, packVocabulary, packWordList } from './pack.ts';
import { rankLinks } from './rank.ts';
import { wordList } from './wordfreq.ts';

export function stampOf(content: Buffer | string): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 12);
}

/** Each file is replaced whole, so that a running program never reads half of one. */
export function writeLexicon(folder: string, known: Known, categories: string[], corpora: string): void {
  const { links, synsets, commonness } = known;
  const files = new Map([
    ['definitions.bin', packDefinitions(synsets)],
    ['taxonomy.bin', packTaxonomy(synsets, categories)],
  ]);
  const credits = new Map<LanguageCode, Credit[]>();
  for (const language of LANGUAGE_CODES) {
    const ranked = rankLinks(links[language], synsets, commonness);
    credits.set(language, creditsOf(ranked, links[language].alsoFrom));
    files.set(`${language}.bin`, packVocabulary(links[language], ranked, credits.get(language)!));
    const list = wordList(language);
    if (list) files.set(`${language}.frequencies.bin`, packWordList(language, list));
  }
  const version = stampOf(Buffer.concat([...files.values()]));
  const identities = synsets.map(({ partOfSpeech, origin, definition }) => `${partOfSpeech} ${origin ?? definition}`);
  const sensesVersion = stampOf(identities.join('\n'));
  files.set('senses.bin', packSenses(synsets, commonness, { version, sensesVersion }));
  files.set('NOTICES.txt', Buffer.from(noticesFor(credits, corpora)));

  mkdirSync(folder, { recursive: true });
  for (const [name, bytes] of files) {
    writeFileSync(join(folder, `${name}.partial`), bytes);
    renameSync(join(folder, `${name}.partial`), join(folder, name));
  }
  console.log(
    `Lexicon ${version}: ${synsets.length} senses (${sensesVersion}), ${(Buffer.concat([...files.values()]).length / 1e6).toFixed(1)} MB`,
  );
}
