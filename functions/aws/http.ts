import { handle, type LambdaEvent } from '@hono/aws-lambda';
import { createApi } from '../../lib/app/api/app.ts';
import { problem } from '../../lib/app/api/problem.ts';
import type { Route } from '../../lib/app/api/route.ts';
import { logger, observed } from './observe.ts';

/** Lambda's limit, on the reply as JSON. Past it the caller would get a bare 500. */
const REPLY_BYTES = 6 * 2 ** 20;

/** The handler that serves `routes` behind API Gateway. */
export function serve(routes: Route[]) {
  const respond = handle(createApi(routes, { onError: (error) => logger.error('A request failed', { error }) }));
  return observed(async (event: LambdaEvent) => {
    const reply = await respond(event);
    if (Buffer.byteLength(JSON.stringify(reply)) < REPLY_BYTES) return reply;
    return replyOf(problem(400, 'limit', 'The reply is over the limit of 6 MB. Ask for fewer concepts or terms.'));
  }).onError(({ error }) =>
    replyOf(
      error?.name === 'TimeoutError'
        ? problem(504, 'timeout', 'The request took longer than API Gateway allows.')
        : problem(500, 'internal', 'The request failed. The log has the cause.'),
    ),
  );
}

async function replyOf(response: Response) {
  const headers = Object.fromEntries(response.headers);
  return { statusCode: response.status, headers, body: await response.text(), isBase64Encoded: false };
}
