import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expand, openWordkin } from '../../../lib/app/wordkin.ts';
import { LIMITS } from '../../../lib/common/limits.ts';
import { parseConcept } from '../../../lib/concept/concept.ts';
import { applyCorrections, conceptKey } from '../../../lib/sources/corrections/corrections.ts';
import { correctionFile } from '../../../lib/sources/corrections/files.ts';
import {
  clearCorrections,
  findCorrections,
  listCorrections,
  saveCorrections,
} from '../../../lib/sources/corrections/store.ts';
import { newHome, ORCHARD, plant } from '../../support/orchard.ts';

const BIRDS = { from: 'en', to: 'es', seeds: ['crane', 'heron'] };
const birds = parseConcept(BIRDS);
const termsOf = ({ terms }) => terms.map(({ term }) => term);

describe('which concept corrections belong to', () => {
  it('ignores the order, case and Unicode form of the seeds', () => {
    const seeds = ['chêne', 'hêtre', 'pin parasol', 'orme'];
    const key = (seeds) => conceptKey(parseConcept({ from: 'fr', to: 'en', seeds }));
    const typed = fc.shuffledSubarray(seeds, { minLength: 4 }).chain((some) => fc.mixedCase(fc.constant(some.join())));
    fc.assert(
      fc.property(typed, fc.constantFrom('NFC', 'NFD'), (list, form) => key(list.normalize(form)) === key(seeds)),
    );
  });

  it.each([{ to: 'pt' }, { from: 'de' }, { seeds: ['crane'] }, { seeds: ['crane heron'] }])(
    'tells %o apart',
    (other) => {
      expect(conceptKey(parseConcept({ ...BIRDS, ...other }))).not.toBe(conceptKey(birds));
    },
  );
});

describe('applying corrections', () => {
  const saved = { senses: [{ seed: 'crane', term: 'grulla' }], accept: ['garceta', 'ibis'], reject: ['grúa'] };

  it('gives a sense to the seed as the request spells it', () => {
    const { concept } = applyCorrections(parseConcept({ ...BIRDS, seeds: 'Heron, CRANE' }), saved);
    expect(concept).toMatchObject({ ...saved, senses: [{ seed: 'CRANE', term: 'grulla' }] });
  });

  it('lets the request stand against what was saved', () => {
    const senses = [{ seed: 'crane', term: 'grúa' }];
    const asked = parseConcept({ ...BIRDS, senses, reject: ['Ibis'], not: ['garceta'] });
    expect(applyCorrections(asked, saved)).toEqual({ concept: asked, notes: [] });
  });

  it('changes the next list of a library that is already open, and says so', async () => {
    const home = newHome();
    await plant(home);
    const wordkin = await openWordkin({ home });
    expect(termsOf(await wordkin.expand(ORCHARD))).toContain('Quitte');
    const change = { accept: ['Mispel'], reject: ['quitte'], senses: [{ seed: 'plum', term: 'Zwetschge' }] };
    saveCorrections({ from: 'English', to: 'DE', seeds: 'Plum; pear; APPLE', ...change }, { home });
    const result = await wordkin.expand(ORCHARD);
    wordkin.close();
    expect(termsOf(result)).toContain('Mispel');
    expect(termsOf(result)).not.toContain('Quitte');
    expect(result.translations[2].term).toBe('Zwetschge');
    expect(result.notes.find(({ code }) => code === 'corrected').message).toMatch(
      /1 accepted, 1 rejected, 1 sense chosen/,
    );
    expect(termsOf(await expand(ORCHARD, { home, corrections: false }))).toContain('Quitte');
  });
});

describe('the store', () => {
  it('keeps the latest word on each term, whatever the changes', () => {
    const home = newHome();
    const step = fc.tuple(fc.constantFrom('accept', 'reject', 'forget'), fc.mixedCase(fc.constantFrom('ibis', 'búho')));
    const property = fc.property(fc.array(step, { maxLength: 6 }), (steps) => {
      clearCorrections('all', { home });
      for (const [kind, term] of steps) saveCorrections({ ...BIRDS, [kind]: [term] }, { home });
      const latest = [...new Map(steps.map(([kind, term]) => [term.toLowerCase(), [kind, term]])).values()];
      const found = findCorrections(birds, { home });
      for (const kind of ['accept', 'reject']) {
        expect(new Set(found?.[kind])).toEqual(new Set(latest.flatMap(([last, term]) => (last === kind ? term : []))));
      }
    });
    fc.assert(property, { numRuns: 25 });
  });

  it('drops a concept whose last correction is taken back', () => {
    const home = newHome();
    saveCorrections({ ...BIRDS, senses: [{ seed: 'crane', term: 'grulla' }] }, { home });
    expect(listCorrections({ home })).toHaveLength(1);
    saveCorrections({ ...BIRDS, forgetSenses: ['Crane'] }, { home });
    expect(listCorrections({ home })).toEqual([]);
  });

  it.each([
    [{ accept: ['ibis'], reject: ['IBIS'] }, /both accepted and rejected/],
    [{ senses: [{ seed: 'stork', term: 'cigüeña' }] }, /not one of the seeds/],
    [{ acept: ['ibis'] }, /not a known field/],
    [{ accept: Array.from({ length: LIMITS.corrections }, (_, index) => `t${index}`) }, /over the limit/],
  ])('refuses a bad change and keeps what it had (%#)', (change, message) => {
    const home = newHome();
    const before = saveCorrections({ ...BIRDS, accept: ['garceta'] }, { home });
    expect(() => saveCorrections({ ...BIRDS, ...change }, { home })).toThrow(message);
    expect(findCorrections(birds, { home })).toEqual(before);
  });

  it('opens the stored sample', () => {
    const home = newHome();
    cpSync('test/fixtures/formats/corrections-1', join(home, 'corrections'), { recursive: true });
    const senses = [{ seed: 'crane', term: 'grulla' }];
    expect(findCorrections(birds, { home })).toMatchObject({ senses, accept: ['cigüeña'], reject: ['grúa'] });
  });

  it.each([
    ['newer', (text) => text.replace('"version": 1', '"version": 2'), 'newer-format'],
    ['truncated', (text) => text.slice(0, 60), 'damaged-file'],
    ['misshapen', () => '{"version":1}', 'damaged-file'],
  ])('never writes over a %s file, and serves other concepts', (_, spoil, code) => {
    const home = newHome();
    saveCorrections({ ...BIRDS, accept: ['ibis'] }, { home });
    const path = correctionFile(birds, home);
    const spoilt = spoil(readFileSync(path, 'utf8'));
    writeFileSync(path, spoilt);
    const refusal = expect.objectContaining({ code, message: expect.stringContaining(path) });
    expect(() => saveCorrections({ ...BIRDS, accept: ['búho'] }, { home })).toThrow(refusal);
    expect(readFileSync(path, 'utf8')).toBe(spoilt);
    expect(saveCorrections({ ...BIRDS, to: 'fr', accept: ['ibis'] }, { home }).accept).toEqual(['ibis']);
    expect(clearCorrections(BIRDS, { home })).toBe(1);
  });

  it('loses nothing that was saved when two writers are killed at work', async () => {
    const home = newHome();
    const script = `
      import { writeSync } from 'node:fs';
      import { saveCorrections } from './lib/sources/corrections/store.ts';
      for (let n = 0; n < 900; n++) {
        saveCorrections({ ...${JSON.stringify(BIRDS)}, accept: [process.argv[1] + n] });
        writeSync(1, process.argv[1] + n + ' ');
        await new Promise((resolve) => setTimeout(resolve, 2));
      }`;
    const env = { ...process.env, WORDKIN_HOME: home };
    const told = { a: '', b: '' };
    const writers = Object.keys(told).map((name) => {
      const writer = spawn(process.execPath, ['--input-type=module', '-e', script, name], { env });
      writer.stdout.on('data', (chunk) => {
        told[name] += chunk;
        if (told.a.length > 80 && told.b.length > 80) for (const each of writers) each.kill('SIGKILL');
      });
      return writer;
    });
    await Promise.all(writers.map((writer) => once(writer, 'close')));
    const confirmed = (told.a + told.b).trim().split(' ');
    expect(confirmed.length).toBeGreaterThan(40);
    expect(saveCorrections({ ...BIRDS, accept: ['ibis'] }, { home }).accept).toEqual(expect.arrayContaining(confirmed));
  });
});

it('adds, applies, lists and clears corrections from the command', async () => {
  const env = { ...process.env, WORDKIN_HOME: newHome() };
  await plant(env.WORDKIN_HOME);
  const wordkin = (line) =>
    new Promise((resolve) => {
      execFile(process.execPath, ['lib/app/cli/main.ts', ...line.split(' ')], { env }, (error, stdout, stderr) =>
        resolve({ status: error?.code ?? 0, stdout, stderr }),
      );
    });
  await wordkin('corrections add --from en --to de Pear plum apple --reject Quitte');
  const [expanded, listed, vague] = await Promise.all([
    wordkin('expand --from en --to de --evidence text apple pear plum'),
    wordkin('corrections list'),
    wordkin('corrections clear'),
  ]);
  expect(expanded.stdout).toContain('Kirsche');
  expect(expanded.stdout).not.toContain('Quitte');
  expect(expanded.stderr).toContain('1 rejected');
  expect(listed.stdout).toBe('Pear, plum, apple (en to de)\n  rejected  Quitte\n');
  expect(vague.status).toBe(2);
  expect((await wordkin('corrections clear --from en --to de apple,pear,plum')).stdout).toContain('1 concept');
  expect(listCorrections({ home: env.WORDKIN_HOME })).toEqual([]);
});
