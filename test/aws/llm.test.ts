import { ScanCommand } from '@aws-sdk/client-dynamodb';
import { PutParameterCommand } from '@aws-sdk/client-ssm';
import { afterAll, expect, test } from 'vitest';
import { completion, fakeModel, MODEL_KEY, TOOL_ANSWER, TOOLS } from '../support/fake-model.ts';
import { locally, timeless, unseen, watch } from './example.ts';
import { startCloud } from './stand-ins/cloud.ts';

const [model, cloud] = await Promise.all([fakeModel(() => TOOL_ANSWER), startCloud()]);
const { client, world, account } = cloud;
afterAll(() => Promise.all([model.close(), cloud.close()]));
watch(cloud);
await account.ssm.send(new PutParameterCommand({ Name: '/wordkin/dev/llm-key', Value: MODEL_KEY }));

const scan = async (TableName) => (await account.dynamo.send(new ScanCommand({ TableName }))).Items;
const unasked = (word) => ({ ...TOOLS, not: [word] });

function choose(llmLimits = {}) {
  const sources = { search: ['local'], lookup: [], llm: 'tiny', llmLimits, sourceUrls: { llm: model.url } };
  process.env.WORDKIN_SOURCES = JSON.stringify(sources);
  model.requests.length = 0;
  return sources;
}

test("a worker asks the model with Parameter Store's key, which is kept nowhere, and the table keeps the answer", async () => {
  const sources = choose();
  const result = await client.expand(TOOLS);
  const again = await client.expand(unseen(TOOLS));
  expect(model.requests.map(({ headers }) => headers.authorization)).toEqual([`Bearer ${MODEL_KEY}`]);
  expect([again.terms, again.spent.inputTokens]).toEqual([result.terms, 0]);
  expect(result.terms.some(({ modelOnly }) => modelOnly)).toBe(true);
  expect(timeless(result)).toEqual(await locally(TOOLS, sources));
  await cloud.idle();
  const objects = await Promise.all((await account.keys()).map(account.read));
  const kept = [objects, world.logs, world.payloads, world.events, await scan('jobtable'), await scan('cachetable')];
  expect(JSON.stringify(kept)).not.toContain(MODEL_KEY);
});

test('a bad reply, or a message that is given up, leaves the ordinary list', async () => {
  choose();
  const { terms } = await locally(unasked('stone'));
  model.faults.push(() => completion('{'));
  expect(await client.expand(unasked('stone'))).toMatchObject({ terms, partial: [expect.stringContaining('JSON')] });
  world.faults.call = ({ caller, action, resources: [key] }) =>
    caller === 'search' && action === 's3:PutObject' && key.includes('/0/')
      ? { status: 400, body: '<Error><Code>Broken</Code></Error>' }
      : undefined;
  expect(await client.expand(unasked('stone'))).toMatchObject({
    terms,
    partial: [expect.stringContaining('given up')],
  });
});

test("a batch's workers share its cap", async () => {
  choose({ batchTokens: 1000 });
  const outcomes = await Array.fromAsync(client.batch({ concepts: ['cloud', 'love', 'sand'].map(unasked) }));
  const capped = outcomes.filter(({ partial }) => partial?.[0].includes('1000 tokens for a batch'));
  expect([1, 2]).toContain(model.requests.length);
  expect(capped).toHaveLength(3 - model.requests.length);
});

test('candidates are ranked as they are locally', async () => {
  choose();
  const among = [...TOOL_ANSWER.terms, ...Array.from({ length: 5000 }, (_, index) => `Wort${index ** 3}`)];
  const concept = { ...TOOLS, among, llm: false };
  expect(timeless(await client.expand(concept))).toEqual(await locally(concept));
  expect(model.requests).toEqual([]);
});
