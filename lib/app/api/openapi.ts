import { toJsonSchema, toJsonSchemaDefs } from '@valibot/to-json-schema';
import type * as v from 'valibot';
import type { Route } from './route.ts';
import { NAMED_SCHEMAS, ProblemSchema } from './schemas.ts';

const CONVERSION = {
  target: 'draft-2020-12',
  // Checks that JSON Schema cannot state are still made, and are only left out of the description.
  errorMode: 'ignore',
  overrideRef: ({ referenceId }: { referenceId: string }) => `#/components/schemas/${referenceId}`,
} as const;

/** The OpenAPI 3.1 document, from the schemas that check the requests. */
export function describeApi(routes: Route[]): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes) paths[route.path] = { ...paths[route.path], [route.method]: describeRoute(route) };
  return {
    openapi: '3.1.0',
    info: { title: 'wordkin', version: '1' },
    paths,
    components: { schemas: toJsonSchemaDefs(NAMED_SCHEMAS, CONVERSION) },
  };
}

function describeRoute({ path, name, summary, body, fileBytes, query, headers = {}, responses }: Route): object {
  const { properties = {}, required = [] } = query ? jsonSchema(query) : {};
  const text = { type: 'string' };
  return {
    operationId: name,
    summary,
    parameters: [
      ...[...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({ name, in: 'path', required: true, schema: text })),
      ...Object.entries(properties).map(([name, schema]) => ({
        name,
        in: 'query',
        required: required.includes(name),
        schema,
      })),
      ...Object.entries(headers).map(([name, description]) => ({ name, in: 'header', description, schema: text })),
    ],
    ...(body && { requestBody: { required: true, content: content(body.schema) } }),
    ...(fileBytes && { requestBody: { required: true, content: { 'application/octet-stream': {} } } }),
    responses: {
      ...Object.fromEntries(
        Object.entries(responses).map(([status, { description, schema }]) => [
          status,
          { description, ...(schema && { content: content(schema) }) },
        ]),
      ),
      default: { description: 'An error.', content: content(ProblemSchema, 'application/problem+json') },
    },
  };
}

function content(schema: v.GenericSchema, type = 'application/json'): object {
  return { [type]: { schema: jsonSchema(schema) } };
}

function jsonSchema(schema: v.GenericSchema): ReturnType<typeof toJsonSchema> {
  const { $schema: _, $defs: __, ...rest } = toJsonSchema(schema, { ...CONVERSION, definitions: NAMED_SCHEMAS });
  return rest;
}
