import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { InputError, quote } from '../../common/errors.ts';
import { LIMITS } from '../../common/limits.ts';
import { jsonText } from '../../common/printable.ts';
import { validate } from '../../common/validate.ts';
import { problem, problemFor } from './problem.ts';
import type { Route } from './route.ts';

export interface ApiOptions {
  /** Called with each error that is not the caller's fault. */
  onError?: (error: Error) => void;
}

/** Serves `routes`, and their description at `/openapi.json`. Every error is answered as problem+json. */
export function createApi(routes: Route[], { onError = console.error }: ApiOptions = {}): Hono {
  const app = new Hono({ strict: false });
  // An answer may be printed by curl.
  app.use((context, next) => {
    const json = (value: unknown, status?: 200, headers?: object): Response =>
      context.body(jsonText(value), status, { 'Content-Type': 'application/json', ...headers });
    Object.assign(context, { json });
    return next();
  });
  for (const { method, path, body, fileBytes, query, handle } of routes) {
    app.on(method, honoPath(path), fileBytes ? fileLimit(fileBytes) : limit(LIMITS.requestBytes), async (context) =>
      handle(context, {
        query: query && validate(query, context.req.query(), 'query'),
        body: body && validate(body.schema, await readJson(context), body.subject),
      }),
    );
  }
  for (const path of new Set(routes.map((route) => route.path))) {
    const allowed = routes.flatMap((route) => (route.path === path ? route.method.toUpperCase() : [])).join(', ');
    app.all(honoPath(path), () => problem(405, 'bad-method', `${path} takes ${allowed}.`, { Allow: allowed }));
  }
  app.get('/openapi.json', async (context) => context.json((await import('./openapi.ts')).describeApi(routes)));
  app.notFound(({ req }) =>
    problem(404, 'not-found', `There is no ${quote(req.path)}. /openapi.json lists the routes.`),
  );
  app.onError((error) => {
    if (!(error instanceof InputError)) onError(error);
    return problemFor(error);
  });
  return app;
}

function limit(maxSize: number): MiddlewareHandler {
  const onError = (): Response => problem(413, 'limit', `The request is over the limit of ${maxSize / 2 ** 20} MB.`);
  return bodyLimit({ maxSize, onError });
}

/** A body of unstated length would be measured by holding it in memory. */
function fileLimit(maxSize: number): MiddlewareHandler {
  const limited = limit(maxSize);
  return async (context, next) =>
    context.req.header('Content-Length')
      ? limited(context, next)
      : problem(411, 'no-length', 'A file needs its Content-Length.');
}

function honoPath(path: string): string {
  return path.replace(/\{(\w+)\}/g, ':$1');
}

async function readJson(context: Context): Promise<unknown> {
  const bytes = await context.req.arrayBuffer();
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    throw new InputError('bad-json', `The request's body is not JSON in UTF-8: ${(error as Error).message}`);
  }
}
