import { spawnSync } from 'node:child_process';
import { hash } from '../../../lib/common/random.ts';
import { addCorpus } from '../../../lib/sources/corpus/corpora.ts';
import { MAIN, workspace } from '../../sources/corpus/support.ts';

/** Each subject with the words around it. No lexicon has the German subjects. */
const TOPICS = [
  { en: 'violin concert orchestra melody music', de: 'Quorxel Konzert Orchester Melodie Musik' },
  { en: 'tractor farmer harvest wheat barn', de: 'Brummzel Landwirt Ernte Weizen Scheune' },
  { en: 'nurse hospital patient fever medicine', de: 'Pflixa Krankenhaus Patient Fieber Medizin' },
  { en: 'anchor ship harbor sailor storm', de: 'Tunkel Schiff Hafen Matrose Sturm' },
];

/** Sentences that are no translations of one another: each has its subject and two of the other words, by chance. */
export function sentences(language) {
  return Array.from({ length: 400 }, (_, index) => {
    const [subject, ...others] = TOPICS[index % TOPICS.length][language].split(' ');
    const [first, second] = others.toSorted((a, b) => hash(`${a}${index}${a}`) - hash(`${b}${index}${b}`));
    return language === 'en'
      ? `The ${first} and the ${subject} in a ${second}.`
      : `Die ${first} und der ${subject} in ${second}.`;
  });
}

export async function withCorpora(...languages) {
  const { home, file } = workspace();
  for (const language of languages) await addCorpus([file(`${language}.txt`, sentences(language))], { language, home });
  const wordkin = (...args) =>
    spawnSync(process.execPath, [MAIN, ...args], { env: { ...process.env, WORDKIN_HOME: home }, encoding: 'utf8' });
  return { home, file, wordkin };
}

export const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
