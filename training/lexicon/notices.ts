import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Credit } from '../../lib/common/credit.ts';
import type { LanguageCode } from '../../lib/text/language.ts';
import { cldrLicence } from './cldr.ts';
import { hanLicences } from './induce/han.ts';
import { lemmaLicences } from './induce/lemmas.ts';
import { append } from './links.ts';
import { WORDNETS } from './sources.ts';

const PREFACE = `THE SOURCES OF WORDKIN'S LEXICON

The files in this folder are adapted from the works below: their words were cleaned, linked to WordNet's senses,
weighted and merged. The result is offered under the Creative Commons Attribution-ShareAlike 4.0 licence,
https://creativecommons.org/licenses/by-sa/4.0/, and each source's own notice applies to its part.
Wiktionary's words are the work of its contributors, and CC-CEDICT is published by MDBG. WikDict is by Karl Bartel,
and is packaged by the FreeDict project. The Extended Open Multilingual Wordnet is by Francis Bond and Ryan Foster.
JMdict is the property of the Electronic Dictionary Research and Development Group, and is used under its licence,
https://www.edrdg.org/edrdg/licence.html. wordfreq draws on Google Books Ngrams, the Leeds Internet Corpus, Wikipedia,
ParaCrawl, OpenSubtitles by way of OPUS, and the SUBTLEX lists of Marc Brysbaert and others, which are freely available.
Links that no dictionary makes were induced with LaBSE, whose licence is the Apache License 2.0, given below.
Simplemma's tables, which served to tell dictionary forms from others, are from Michal Měchura's Lemmatization Lists
(https://opendatacommons.org/licenses/odbl/1-0/), Wiktionary by way of Kaikki, FreeLing, spaCy, UniMorph and Wikinflection.
The Creative Commons licences are at https://creativecommons.org/licenses/.
`;

/** What each language draws on, and the notices that the sources ask to have passed on. */
export function noticesFor(credits: Map<LanguageCode, Credit[]>, corpora: string): string {
  const languages = new Map<string, LanguageCode[]>();
  for (const [language, sources] of credits) {
    for (const { name, licence, url } of sources) append(languages, `${name}\n  ${licence}\n  ${url}`, language);
  }
  const folders = [...new Set(WORDNETS.map(([, file]) => dirname(file)))];
  const notices = [
    ['Princeton WordNet 3.0', join(corpora, 'wordnet/LICENSE')],
    ['Open English WordNet 2021', join(corpora, 'wordnet2021/LICENSE')],
    ['Unicode CLDR', cldrLicence()],
    ...hanLicences(),
    ...lemmaLicences(),
    ...folders.map((folder) => [`Open Multilingual Wordnet: ${folder}`, join(corpora, 'omw-1.4', folder, 'LICENSE')]),
  ];
  return [
    PREFACE,
    ...[...languages].map(([source, codes]) => `${source}\n  Used for: ${codes.join(' ')}\n`),
    ...notices.map(([title, path]) => `${'='.repeat(80)}\n${title}\n\n${readFileSync(path!, 'utf8').trim()}\n`),
  ].join('\n');
}
