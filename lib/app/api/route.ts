import type { Context } from 'hono';
import type * as v from 'valibot';

/** One entry serves a route, checks its requests and documents it. */
export interface Route<Body = unknown, Query = unknown> {
  method: 'get' | 'post' | 'put' | 'delete';
  /** In OpenAPI's form: `/concepts/{id}`. */
  path: string;
  /** OpenAPI's `operationId`. */
  name: string;
  summary: string;
  /** `subject` names the body in error messages: "The concept's "top" must be…". */
  body?: { subject: string; schema: v.GenericSchema<unknown, Body> };
  /** The body is a file of at most this size, which the handler reads as it arrives. */
  fileBytes?: number;
  query?: v.GenericSchema<unknown, Query>;
  /** The request headers that it honours, with what each does. */
  headers?: Record<string, string>;
  responses: Record<number, { description: string; schema?: v.GenericSchema }>;
  handle(context: Context, request: { body: Body; query: Query }): Response | Promise<Response>;
}

/** Infers the handler's types from the schemas. */
export function route<Body, Query>(definition: Route<Body, Query>): Route {
  return definition as Route;
}
