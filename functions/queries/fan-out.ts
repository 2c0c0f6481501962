import { SendMessageBatchCommand } from '@aws-sdk/client-sqs';
import pMap from 'p-map';
import type { Question } from '../../lib/sources/llm/types.ts';
import type { Query, SearchTraits } from '../../lib/sources/search/types.ts';
import { sqs } from '../aws/clients.ts';
import { resumeTask } from '../aws/executions.ts';
import { setting } from '../aws/settings.ts';
import { enter, positionOf } from '../jobs/records.ts';
import type { Step } from '../jobs/work.ts';

/** What `count` and `mine` are called with. */
export interface Waiting extends Step {
  token: string;
}

/** What the machine resumes with: how many files of answers there are. */
export interface Answered extends Step {
  parts: number;
}

export interface QueryMessage extends Waiting, Answered {
  position: number;
  part: number;
  /** The question for a language model has a message to itself. */
  queries: Query[] | [Question];
}

export function isQuestion(queries: QueryMessage['queries']): queries is [Question] {
  return 'seeds' in queries[0]!;
}

const KB = 1024;
/** A full message of cheap queries is a few seconds' work, and its answers a few megabytes. */
const FULL = { queries: 250, snippets: 30_000, bytes: 200 * KB };
/** A rate-limited source may serve one query a second, and a worker must finish what it has taken. */
const SLOW_QUERIES = 2;
/** The set of those answered is rewritten with each answer, so it is kept small. */
const MOST_MESSAGES = 1000;
/** SQS takes 10 messages and 1 MiB at a time. */
const SEND = { messages: 10, bytes: 1000 * KB };

/** Puts a stage's queries on the queue. The worker that answers the last of them resumes the machine. */
export async function fanOut(
  { run, round, token }: Waiting,
  stage: 'count' | 'mine',
  queries: Query[],
  traits: SearchTraits,
  question?: Question,
): Promise<void> {
  const parts: QueryMessage['queries'][] = intoMessages(queries, traits);
  if (question) parts.push([question]);
  await enter(run, stage, round, parts.flat().length);
  const answered: Answered = { run, round, parts: parts.length };
  if (parts.length === 0) return resumeTask(token, answered);
  const position = positionOf(stage, round);
  const bodies = parts.map((queries, part) =>
    JSON.stringify({ ...answered, token, position, part, queries } satisfies QueryMessage),
  );
  const sends = fill(bodies, (body) => Math.max(1 / SEND.messages, Buffer.byteLength(body) / SEND.bytes));
  await pMap(sends, send, { concurrency: 8 });
}

export function intoMessages(queries: Query[], { budget }: SearchTraits): Query[][] {
  const most = budget === undefined ? FULL.queries : Math.max(SLOW_QUERIES, Math.ceil(queries.length / MOST_MESSAGES));
  return fill(queries, (query) =>
    Math.max(1 / most, query.snippets / FULL.snippets, Buffer.byteLength(JSON.stringify(query)) / FULL.bytes),
  );
}

/** Groups items in order, so that the shares in each group add up to at most one. */
function fill<Item>(items: Item[], shareOf: (item: Item) => number): Item[][] {
  const groups: Item[][] = [];
  let filled = Infinity;
  for (const item of items) {
    const share = shareOf(item);
    // The allowance is for rounding, as in ten tenths.
    if (filled + share > 1 + 1e-9) {
      groups.push([]);
      filled = 0;
    }
    groups.at(-1)!.push(item);
    filled += share;
  }
  return groups;
}

async function send(bodies: string[]): Promise<void> {
  const Entries = bodies.map((MessageBody, index) => ({ Id: String(index), MessageBody }));
  const { Failed } = await sqs.send(new SendMessageBatchCommand({ QueueUrl: setting('QUEUE_URL'), Entries }));
  // The state's retry sends them all again, and duplicates do no harm.
  if (Failed?.length) throw new Error(`SQS refused ${Failed.length} messages: ${Failed[0]!.Code}`);
}
