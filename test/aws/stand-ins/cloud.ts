import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { GetQueueAttributesCommand } from '@aws-sdk/client-sqs';
import { createClient } from '../../../lib/app/client/index.ts';
import { createResources } from './account.ts';
import { apiGateway, USER } from './api-gateway.ts';
import { gateway } from './gateway.ts';
import { type Service, serve } from './http.ts';
import { inProcess } from './in-process.ts';
import { pollQueues } from './queues.ts';
import { npmServices, type Services } from './services.ts';
import { resolveStack, type Stack } from './stack.ts';
import { StepFunctions } from './step-functions.ts';
import { compileTemplate, type Json, NO_ACCOUNT, ROOT } from './template.ts';
import { World } from './world.ts';

export interface CloudOptions {
  template?: Json;
  runtime?: typeof inProcess;
  services?: Services;
}

export type Cloud = Awaited<ReturnType<typeof startCloud>>;

/** Deploys the template to stand-ins on loopback. */
export async function startCloud(options: CloudOptions = {}) {
  const { template = await compileTemplate(), services = await npmServices() } = options;
  const world = new World();
  const scratch = mkdtempSync(join(tmpdir(), 'wordkin-cloud-'));
  const aws = await serve((request, body) => front(request, body));
  const stack = resolveStack(template, aws.url, services.account);
  const environment = { ...NO_ACCOUNT, AWS_ENDPOINT_URL: aws.url, TMPDIR: scratch, LAMBDA_TASK_ROOT: scratch };
  const runtime = await (options.runtime ?? inProcess)(stack, world, environment);

  let running = 0;
  async function invoke(arn: string, event: Json): Promise<Json> {
    const lambda = stack.functions.find((each) => each.arn === arn || each.name === arn)!;
    world.use('invocations');
    world.use(`invocations of ${lambda.name}`);
    const invocation = `${lambda.name}.${world.count('invocations')}`;
    running++;
    try {
      await world.faults.invoke?.(lambda.name, event);
      const reply = await runtime.invoke(lambda, invocation, structuredClone(event)).finally(() => {
        if (world.dead.has(invocation)) throw Object.assign(new Error('Killed'), { name: 'Runtime.ExitError' });
      });
      return JSON.parse(JSON.stringify(reply ?? null));
    } finally {
      running--;
    }
  }

  const machines = new StepFunctions(stack, world, {
    invoke,
    readJson: async (key) => JSON.parse(await account.read(key)),
    async emit(event) {
      for (const [arn, input] of targetsOf(stack, event))
        await invoke(arn, input)
          .catch(() => invoke(arn, input))
          .catch(() => {});
    },
  });
  const events: Service = (request, body) => {
    for (const { Source, DetailType, Detail } of JSON.parse(body.toString()).Entries) {
      world.events.push({ source: Source, type: DetailType, ...JSON.parse(Detail) });
    }
    return services.byName.events!(request, body);
  };
  const cloudformation = describeStacks(stack, template);
  const front = gateway(stack, world, { states: machines.api, ...services.byName, events, cloudformation });
  const account = await createResources(stack, aws.url);
  const pollers = pollQueues(stack, world, account.sqs, invoke);
  const api = await serve(apiGateway(stack, invoke));

  async function queued(): Promise<number> {
    let messages = 0;
    for (const { id } of stack.all('SQS::Queue')) {
      const command = new GetQueueAttributesCommand({ QueueUrl: stack.resolve({ Ref: id }), AttributeNames: ['All'] });
      const { Attributes = {} } = await account.sqs.send(command);
      messages +=
        Number(Attributes.ApproximateNumberOfMessages) + Number(Attributes.ApproximateNumberOfMessagesNotVisible);
    }
    return messages;
  }

  return {
    ...{ world, stack, account, machines, invoke, scratch, environment },
    url: api.url,
    client: createClient({ url: api.url, region: 'us-east-1', credentials: USER }),
    /** Resolves when no execution, function or message is left. */
    async idle(): Promise<void> {
      do await Promise.all([sleep(10), ...[...machines.executions.values()].map(({ ended }) => ended)]);
      while (
        running > 0 ||
        (await queued()) > 0 ||
        [...machines.executions.values()].some(({ status }) => status === 'RUNNING')
      );
    },
    /** Does what the template's schedule does, and waits for the run. */
    async fireSchedule(name: string = crypto.randomUUID()) {
      const { Target } = stack.all('Scheduler::Schedule')[0];
      const execution = machines.start(Target.Arn, name, Target.Input);
      await execution.ended;
      return execution;
    },
    /** Runs the upload command. */
    upload: (...args: string[]) =>
      promisify(execFile)(process.execPath, [join(ROOT, 'scripts/aws/upload.ts'), ...args], {
        env: { ...process.env, ...environment },
      }),
    async close(): Promise<void> {
      for (const execution of machines.executions.values()) execution.stop();
      await pollers.stop();
      await Promise.all([api.close(), runtime.close()]);
      await Promise.all([aws.close(), services.close()]);
      rmSync(scratch, { recursive: true, force: true });
    },
  };
}

/** EventBridge: the function and input of each of the template's rules that match an event. */
function targetsOf(stack: Stack, event: Json): [string, Json][] {
  const matches = (pattern: Json, value: Json): boolean =>
    Array.isArray(pattern)
      ? pattern.includes(value)
      : Object.keys(pattern).every((key) => matches(pattern[key], value?.[key]));
  const at = (path: string): string =>
    path
      .split('.')
      .slice(1)
      .reduce((value, key) => value[key], event);
  return stack
    .all('Events::Rule')
    .flatMap(({ EventPattern, Targets }) => (matches(EventPattern, event) ? Targets : []))
    .map(({ Arn, InputTransformer: { InputPathsMap, InputTemplate } }) => [
      Arn,
      JSON.parse(InputTemplate.replace(/<(\w+)>/g, (_: string, name: string) => at(InputPathsMap[name]))),
    ]);
}

function describeStacks(stack: Stack, template: Json): Service {
  const outputs = Object.entries<Json>(template.Outputs).map(
    ([key, { Value }]) =>
      `<member><OutputKey>${key}</OutputKey><OutputValue>${stack.resolve(Value)}</OutputValue></member>`,
  );
  const found = `<DescribeStacksResult><Stacks><member><Outputs>${outputs.join('')}</Outputs></member></Stacks></DescribeStacksResult>`;
  return async (_, body) =>
    new URLSearchParams(body.toString()).get('StackName') === 'wordkin-dev'
      ? { status: 200, body: `<DescribeStacksResponse>${found}</DescribeStacksResponse>` }
      : { status: 400, body: '<ErrorResponse><Error><Code>ValidationError</Code></Error></ErrorResponse>' };
}
