import { expect, test } from 'vitest';
import { expand } from '../../lib/app/wordkin.ts';
import { openResources } from '../../lib/sources/open.ts';
import { TOOLS } from '../support/fake-model.ts';

const SOURCES = { llm: 'SmolLM2', llmLimits: { timeoutSeconds: 120 } };

test("llama.cpp answers in the schema's shape and counts its tokens, and so weak a model spoils nothing", async () => {
  const [helped, ordinary] = [await expand(TOOLS, SOURCES), await expand(TOOLS)];
  expect(helped.partial).toBeUndefined();
  expect(Math.min(helped.spent.inputTokens, helped.spent.outputTokens)).toBeGreaterThan(10);
  const words = ({ terms }) => terms.map(({ term }) => term);
  expect(words(helped)).toEqual(expect.arrayContaining(words(ordinary).slice(0, 5)));

  const { llm, close } = await openResources(SOURCES);
  const { proposed, tokens } = await llm.ask({ ...TOOLS, not: [] });
  close();
  expect([proposed.translations.length, proposed.terms.length > 0, tokens]).toEqual([3, true, undefined]);
}, 240_000);

test('a wrong key is named as the cause', async () => {
  const { partial } = await expand(TOOLS, { ...SOURCES, cache: false, keys: { llm: 'not-the-key' } });
  expect(partial).toEqual(['llm: HTTP 401: the key is missing or was refused']);
});
