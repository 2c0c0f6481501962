import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect } from 'vitest';
import { expand } from '../../lib/app/wordkin.ts';
import { addCorpus } from '../../lib/sources/corpus/corpora.ts';
import { sentences } from './sentences.ts';

export const HOME = process.env.WORDKIN_HOME;
export const TREES = { from: 'de', to: 'en', seeds: ['Eiche', 'Buche', 'Birke'] };

/** The paper's method ends after one round, which makes it the quicker to run many times. */
export const QUICK = { ...TREES, method: 'paper' };

export async function addText(lines = sentences(600), language = 'en', home = HOME) {
  const path = join(home, `${language}-${lines.length}.txt`);
  writeFileSync(path, lines.join('\n'));
  await addCorpus([path], { language, home });
}

export async function publish(home = HOME, options = {}) {
  await (await import('../../scripts/aws/publish-home.ts')).publishHome(home, options);
}

/** Results are equal but for the time taken. */
export const timeless = (result) =>
  JSON.parse(JSON.stringify({ ...result, spent: { ...result.spent, milliseconds: 0 } }));

export const locally = async (concept, options = {}) => timeless(await expand(concept, { home: HOME, ...options }));

let made = 0;
/** A concept that gives the same terms every time, and yet is never already known. */
export const unseen = (concept = QUICK) => ({ ...concept, reject: [`nothing ${++made}`] });

/** After every test, no call was outside its role and no snippet is left in the bucket. */
export function watch(cloud) {
  beforeEach(({ onTestFailed }) => {
    onTestFailed(() =>
      console.log(
        cloud.world.logs
          .filter((line) => line.includes('ERROR'))
          .slice(-2)
          .join(''),
      ),
    );
    cloud.world.used.clear();
    cloud.world.events.length = 0;
    cloud.world.logs.length = 0;
  });
  afterEach(async () => {
    cloud.world.faults = {};
    await cloud.idle();
    expect(cloud.world.denied).toEqual([]);
    // The Distributed Map's own manifests hold no text, and are left to expire.
    expect((await cloud.account.keys('work/')).filter((key) => !key.startsWith('work/map-runs/'))).toEqual([]);
  });
}

/** Holds up the first call that passes `test`. `reached` resolves when it comes, with a function that lets it go. */
export function holdAt(cloud, test) {
  const { promise: reached, resolve } = Promise.withResolvers();
  let held = false;
  cloud.world.faults.call = (call) => {
    if (held || !test(call)) return undefined;
    held = true;
    return new Promise((release) => resolve(release));
  };
  return reached;
}
