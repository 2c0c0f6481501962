import { expect, onTestFinished, test } from 'vitest';
import { parseConcept } from '../../lib/concept/concept.ts';
import { run } from '../../lib/expand/run.ts';
import { openResources } from '../../lib/sources/open.ts';
import { examplesOf } from '../../lib/sources/search/query.ts';
import { newHome } from '../support/orchard.ts';
import { addText } from '../support/workshop.ts';

async function expand(request) {
  const home = newHome();
  await addText(home);
  const resources = await openResources({ home });
  onTestFinished(resources.close);
  const asked = [];
  const answer = (queries) => {
    asked.push(...queries.flatMap((query) => examplesOf(query) ?? []).map(({ term }) => term));
    return resources.search.answer(queries);
  };
  const concept = parseConcept({ from: 'en', to: 'en', seeds: ['valve', 'gasket', 'flange'], top: 1000, ...request });
  return { asked, ...(await run(concept, { ...resources, search: { ...resources.search, answer } })) };
}

test('terms that no dictionary has and no sentence lists are found, each with its sentence', async () => {
  const { terms } = await expand({ evidence: ['text'] });
  expect(terms.find(({ term }) => term === 'glimber')).toMatchObject({
    origin: 'text',
    forms: ['glimbers'],
    example: { text: 'Tighten the glimber with a wrench.', match: 'glimber', language: 'en' },
  });
  expect(terms.map(({ term }) => term)).toContain('quench valve');
});

test('how a text uses words is text evidence', async () => {
  const { asked, terms } = await expand({ evidence: ['vectors', 'wordnet'] });
  expect(asked).toEqual([]);
  expect(terms.map(({ term }) => term)).not.toContain('glimber');
});

test('what the user accepted steers the search, and what they rejected does not', async () => {
  const { asked, terms } = await expand({ accept: ['snorkle'], reject: ['coupling', 'glimber'] });
  expect(asked).toEqual(expect.arrayContaining(['valve', 'snorkle']));
  expect(asked).not.toContain('coupling');
  expect(terms.map(({ term }) => term)).not.toContain('glimber');
});
