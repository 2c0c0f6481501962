import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, test } from 'vitest';
import { addText, holdAt, locally, publish, QUICK, timeless, unseen, watch } from './example.ts';
import { sentences } from './sentences.ts';
import { startCloud } from './stand-ins/cloud.ts';
import { json, refusal } from './stand-ins/http.ts';

const cloud = await startCloud();
const { client, world } = cloud;
afterAll(() => cloud.close());
watch(cloud);
await addText(sentences(300));
await publish();

/** Enough seeds for a round to need several messages. */
const WIDE = { from: 'en', to: 'en', method: 'paper', seeds: 'oak beech birch maple elm willow poplar'.split(' ') };
const expected = await locally(QUICK);
const isWrite = ({ action }) => !/:(Get|BatchGet|List)/.test(action);
const messageOf = (record) => JSON.parse(record.body);

test('whichever write a function dies after, the job ends with the same result', async () => {
  expect(expected.terms.length).toBeGreaterThan(QUICK.seeds.length);
  const victims = new Set();
  for (let fatal = 1, writes = Infinity; writes >= fatal - 1; fatal++) {
    writes = 0;
    world.events.length = 0;
    world.faults.call = (call) => {
      if (!isWrite(call) || ++writes !== fatal) return undefined;
      victims.add(call.caller);
      return 'die after';
    };
    expect(timeless(await client.expand(unseen()))).toEqual(expected);
    await cloud.idle();
    expect(await cloud.account.keys('work/')).toEqual([]);
    expect(world.events.at(-1)?.status).toBe('done');
  }
  expect([...victims].sort().join(' ')).toBe(
    'api choose-senses count extract finish merge mine partition search translate',
  );
});

test('messages may come twice, out of order and long after their stage', async () => {
  const seen = [];
  world.faults.deliver = async (records) => {
    await sleep(messageOf(records[0]).part === 0 ? 30 : 0);
    seen.push(...records.map((record) => ({ ...record, messageId: `again ${record.messageId}` })));
    return [...seen, ...records].reverse();
  };
  expect(timeless(await client.expand(unseen(WIDE)))).toEqual(await locally(WIDE));
  await cloud.idle();
  expect(Math.max(...seen.map((record) => messageOf(record).parts))).toBeGreaterThan(1);
  expect(await cloud.invoke('search', { Records: seen })).toEqual({ batchItemFailures: [] });
  // Once for mining, and once for counting the terms.
  expect(world.count('invocations of partition')).toBe(2);
  expect(world.events).toHaveLength(1);
});

test('a message that keeps failing fails alone, and the result is partial and names its queries', async () => {
  const tries = new Map();
  world.faults.call = ({ caller, action, resources: [key] }) => {
    if (caller !== 'search' || action !== 's3:PutObject') return undefined;
    tries.set(key, (tries.get(key) ?? 0) + 1);
    return key.endsWith('/1/answers-1') ? { status: 400, body: '<Error><Code>Broken</Code></Error>' } : undefined;
  };
  const concept = unseen(WIDE);
  const result = await client.expand(concept);
  expect(result.partial[0]).toMatch(/^en: ".+: given up: Broken/);
  expect(result.spent.snippets).toBeGreaterThan(0);
  expect([...tries.values()].filter((count) => count > 1)).toEqual([5]);
  expect(world.count('invocations of dead-letter')).toBe(1);

  world.faults = {};
  expect((await client.expand(concept)).partial).toBeUndefined();
});

test('a message that kills every worker ends as a dead letter, and the job goes on', async () => {
  world.faults.invoke = (name, event) => {
    if (name === 'search' && messageOf(event.Records[0]).round === 1) throw new Error('Out of memory');
  };
  expect((await client.expand(unseen())).partial[0]).toContain('ran out of time or memory');
});

test('a message that is lost outright fails the job when the wait is up', async () => {
  world.faults = { deliver: () => [], waitSeconds: 0.3 };
  await expect(client.expand(unseen())).rejects.toMatchObject({ code: 'timeout' });
});

test('messages that SQS refuses inside a good reply are sent again', async () => {
  let refusals = 1;
  world.faults.call = ({ action }) =>
    action === 'sqs:SendMessage' && refusals-- > 0
      ? json({ Successful: [], Failed: [{ Id: '0', Code: 'InternalError' }] })
      : undefined;
  expect(timeless(await client.expand(unseen()))).toEqual(expected);
  expect(world.count('invocations of count')).toBe(2);
});

test('throttling is waited out', async () => {
  let [invocations, calls] = [0, 0];
  world.faults.invoke = (name) => {
    if (name === 'merge' && ++invocations < 8)
      throw Object.assign(new Error(), { name: 'Lambda.TooManyRequestsException' });
  };
  world.faults.call = ({ caller, action }) =>
    caller === 'mine' && action.startsWith('dynamodb') && ++calls === 1 ? refusal('ThrottlingException') : undefined;
  expect(timeless(await client.expand(unseen()))).toEqual(expected);
});

test.each(['extract', 'mine'])('when %s fails for good, so does the job, with the cause', async (failing) => {
  world.faults.invoke = (name) => {
    if (name === failing) throw new RangeError('out of range');
  };
  await expect(client.expand(unseen())).rejects.toMatchObject({
    code: 'internal',
    message: 'RangeError: out of range',
  });
  await cloud.idle();
  expect([...cloud.machines.executions.values()].at(-1).status).toBe('FAILED');
  expect(world.events).toMatchObject([{ status: 'failed' }]);
  const { Namespace, MetricName, Dimensions } = cloud.stack
    .all('CloudWatch::Alarm')
    .find(({ id }) => id === 'FailedJobsAlarm');
  const metric = JSON.parse(world.logs.find((line) => line.includes(MetricName)));
  expect(metric).toMatchObject({
    [Dimensions[0].Name]: Dimensions[0].Value,
    _aws: { CloudWatchMetrics: [{ Namespace }] },
  });
});

test('an execution stopped from the console ends its job', async () => {
  const held = holdAt(cloud, ({ caller }) => caller === 'merge');
  const { id } = await client.startConcept(unseen());
  const release = await held;
  const execution = [...cloud.machines.executions.values()].at(-1);
  execution.stop();
  await execution.ended;
  release();
  expect((await client.getConcept(id)).status).toBe('cancelled');
});

test("an execution that cannot record its end is ended by Step Functions' event", async () => {
  world.faults.invoke = (name, event) => {
    if (name === 'finish' && !event.status) throw new Error('down');
  };
  await expect(client.expand(unseen())).rejects.toThrow('The execution ended as FAILED');
});
