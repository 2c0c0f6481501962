import { describe, expect, it } from 'vitest';
import { startServer } from '../../../lib/app/server/server.ts';
import { parseConcept } from '../../../lib/concept/concept.ts';
import { applyCorrections } from '../../../lib/sources/corrections/corrections.ts';
import {
  clearCorrections,
  findCorrections,
  listCorrections,
  saveCorrections,
} from '../../../lib/sources/corrections/store.ts';
import { runCommand } from '../../support/command.ts';
import { newHome } from '../../support/orchard.ts';

const PAIR = { from: 'en', to: 'es' };
const [OLD, NEW] = ['crane, heron', 'heron, stork'];
const GRULLA = [{ seed: 'crane', term: 'grulla' }];

function setUp() {
  const options = { home: newHome() };
  return {
    options,
    save: (change) => saveCorrections({ ...PAIR, ...change }, options),
    find: (concept) => findCorrections(parseConcept({ ...PAIR, ...concept }), options),
  };
}

describe('corrections under an id', () => {
  it('follow it to other seeds, and reach no other id or language', () => {
    const { save, find } = setUp();
    save({ id: 'birds', seeds: OLD, accept: ['ibis'] });
    expect(find({ id: 'birds', seeds: NEW }).accept).toEqual(['ibis']);
    for (const other of [{}, { id: 'waders' }, { id: 'birds', to: 'pt' }]) {
      expect(find({ seeds: OLD, ...other })).toBeUndefined();
    }
  });

  it('overrule those of the seeds, which still apply, and take them along', () => {
    const { save, find } = setUp();
    save({ seeds: OLD, accept: ['ibis', 'pato'] });
    expect(find({ id: 'birds', seeds: OLD }).accept).toEqual(['ibis', 'pato']);
    save({ id: 'birds', seeds: OLD, reject: ['Pato'] });
    for (const seeds of [OLD, NEW])
      expect(find({ id: 'birds', seeds })).toMatchObject({ accept: ['ibis'], reject: ['Pato'] });
    expect(find({ seeds: OLD })).toMatchObject({ accept: ['ibis', 'pato'], reject: [] });
  });

  it('can take back, and clear, what was saved for the seeds', () => {
    const { save, find, options } = setUp();
    save({ seeds: OLD, accept: ['ibis', 'pato'] });
    save({ id: 'birds', seeds: OLD, forget: ['pato'] });
    expect(find({ id: 'birds', seeds: OLD }).accept).toEqual(['ibis']);
    expect(clearCorrections({ ...PAIR, id: 'birds' }, options)).toBe(1);
    expect(listCorrections(options)).toEqual([]);
  });

  it("keep a seed's sense while that seed is away", () => {
    const { save, find } = setUp();
    save({ id: 'birds', seeds: OLD, senses: GRULLA });
    expect(save({ id: 'birds', seeds: NEW, accept: ['ibis'] }).senses).toEqual([]);
    expect(find({ id: 'birds', seeds: 'Crane' }).senses).toEqual([{ seed: 'Crane', term: 'grulla' }]);
  });

  it('tell a lone seed from the concept of that name', () => {
    const { save, find } = setUp();
    save({ id: 'bird', seeds: OLD, accept: ['ibis'] });
    expect(find({ seeds: 'bird' })).toBeUndefined();
    save({ id: 'stork', seeds: 'stork', accept: ['marabú'] });
    for (const seeds of ['stork', NEW]) expect(find({ id: 'stork', seeds }).accept).toEqual(['marabú']);
  });

  it('say so when no seed is left of those that they were saved for', () => {
    const { save, find } = setUp();
    save({ id: 1, seeds: OLD, accept: ['ibis'] });
    const noteFor = (seeds) =>
      applyCorrections(parseConcept({ ...PAIR, id: 1, seeds }), find({ id: '1', seeds })).notes[0].message;
    expect(noteFor('oak, ash')).toContain('other seeds: "crane, heron"');
    expect(noteFor(NEW)).toBe('Saved corrections were applied: 1 accepted.');
  });

  it('need an id that is not blank, or seeds', () => {
    const { save } = setUp();
    expect(() => save({ id: ' ', seeds: OLD, accept: ['ibis'] })).toThrow('The id is empty');
    expect(() => save({ accept: ['ibis'] })).toThrow('No seeds');
  });

  it('are shared by the command and the API', async () => {
    const home = newHome();
    const flags = ['--from', 'en', '--to', 'es', '--id', 'birds'];
    const added = await runCommand(home, 'corrections', 'add', ...flags, '--sense', 'crane=grulla');
    expect(added.stdout).toContain('birds: crane (en to es)');
    const server = await startServer({ port: 0, threads: 1, sources: { home } });
    try {
      const body = JSON.stringify({ ...PAIR, id: 'birds', seeds: OLD, accept: ['avetoro'] });
      await fetch(`${server.url}/corrections`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body,
      });
      const found = await (await fetch(`${server.url}/corrections?from=en&to=es&id=birds`)).json();
      expect(found.corrections).toMatchObject([{ id: 'birds', senses: GRULLA, accept: ['avetoro'] }]);
    } finally {
      await server.close();
    }
    const { stdout } = await runCommand(home, 'expand', ...flags, '--format', 'json', 'stork', 'egret');
    expect(JSON.parse(stdout).terms).toContainEqual(expect.objectContaining({ term: 'avetoro', origin: 'user' }));
  });
});
