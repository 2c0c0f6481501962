import type { SQSEvent } from 'aws-lambda';
import { WordkinError } from '../lib/common/errors.ts';
import { SourceError } from '../lib/platform/http/errors.ts';
import type { Asking } from '../lib/sources/llm/types.ts';
import type { Resources } from '../lib/sources/resources.ts';
import { failTask } from './aws/executions.ts';
import { observed } from './aws/observe.ts';
import { forMachine } from './jobs/failure.ts';
import { eachMessage, settle } from './queries/fan-in.ts';
import { isQuestion, type QueryMessage } from './queries/fan-out.ts';
import { retrySoon } from './queries/retry.ts';
import { withHome } from './sources/home.ts';
import { withResources } from './sources/resources.ts';

/** Time to hand back the messages that are not done, so that those which are do not come again. */
const MARGIN_MS = 5000;

/** The queue's worker. An error that dooms every query, such as a wrong key, fails the job as it would the command. */
export const handler = observed((event: SQSEvent, context) => {
  const signal = AbortSignal.timeout(context.getRemainingTimeInMillis() - MARGIN_MS);
  return eachMessage(event, (message, record) =>
    settle(message, (job) =>
      withHome(job.home, (home) =>
        withResources(home, (resources) => answer(message, resources, { signal, batch: job.batch ?? job.run })),
      ),
    ).catch(async (error) => {
      const mayPass = error instanceof SourceError && !error.fatal;
      if (error instanceof WordkinError && !mayPass) return failTask(message.token, forMachine(error));
      await retrySoon(message.run, record, error);
      throw error;
    }),
  );
});

async function answer({ queries }: QueryMessage, { search, llm }: Resources, asking: Asking) {
  if (!isQuestion(queries)) return search.answer(queries, asking.signal);
  return [(await llm?.ask(queries[0], asking)) ?? { failure: 'llm: the deployment no longer has a language model' }];
}
