import { STATUS_CODES } from 'node:http';
import { z } from 'zod';
import manifest from '../../package.json' with { type: 'json' };
import * as contracts from '../index.ts';
import { toJsonSchema } from './json-schema.ts';
import type { Operation, Operations } from './operation.ts';
import * as routes from './service-operations.ts';

export const operationsByService: Record<string, Operations> = {
  ...Object.fromEntries(contracts.participantNames.map((name) => [name, routes.healthOperations])),
  order: { ...routes.orderOperations, ...routes.ownOrderOperations, ...routes.healthOperations },
  product: { ...routes.catalogOperations, ...routes.quoteOperations, ...routes.healthOperations },
  payment: { ...routes.paymentOperations, ...routes.webhookOperations, ...routes.healthOperations },
  providers: { ...routes.providerOperations, ...routes.ledgerOperations, ...routes.healthOperations },
};

const orderIdParameter = contracts.orderIdSchema.describe('The `id` from the response to `POST /orders`.');
const publicPathParameters: Record<string, z.ZodType> = {
  id: orderIdParameter,
  orderId: orderIdParameter,
  sku: contracts.skuSchema.meta({ examples: ['MUG'] }),
  key: routes.exampleKeySchema,
};

const commonProblems = {
  400: 'A field, header or id is malformed. The detail names it.',
  413: `The body is over ${contracts.limits.bodyBytes} bytes.`,
  503: 'A dependency is unavailable. Send the same request again.',
};
const crossOriginProblem = { 403: 'A web page of another origin sent the request.' };
const tokenProblem = { 401: 'AUTH_ISSUER is set, and the bearer token is missing or invalid.' };
const guardProblems = { 401: 'ADMIN_TOKEN is set, and was not sent.', 403: 'The Host or Origin is foreign.' };

function describeParameters(location: string, schema: z.ZodObject = z.object()): object[] {
  const { properties = {}, required = [] } = toJsonSchema(schema);
  return Object.entries(properties).map(([name, propertySchema]) => ({
    name,
    in: location,
    required: required.includes(name),
    schema: propertySchema,
    ...(typeof propertySchema === 'object' && {
      description: propertySchema.description,
      example: propertySchema.examples?.[0],
    }),
  }));
}

function describeOperation(
  path: string,
  operation: Operation,
  sharedProblems: object,
  pathParameters: Record<string, z.ZodType>,
): object {
  const { summary, query, headers, body, example, replies, streams, problems } = operation;
  const usedPathParameters = Object.entries(pathParameters).filter(([name]) => path.includes(`{${name}}`));
  const problem = { 'application/problem+json': { schema: { $ref: '#/components/schemas/Problem' } } };
  const replyType = streams ? 'application/x-ndjson' : 'application/json';
  return {
    summary,
    tags: [path.split('/')[1]],
    parameters: [
      ...describeParameters('path', z.object(Object.fromEntries(usedPathParameters))),
      ...describeParameters('query', query),
      ...describeParameters('header', headers),
    ],
    ...(body && {
      requestBody: {
        required: !body.safeParse({}).success,
        content: { 'application/json': { schema: toJsonSchema(body), example } },
      },
    }),
    responses: Object.fromEntries([
      ...Object.entries({ ...sharedProblems, ...problems }).map(([status, description]) => [
        status,
        { description, content: problem },
      ]),
      ...Object.entries(replies).map(([status, schema]) => [
        status,
        { description: STATUS_CODES[status], content: { [replyType]: { schema: toJsonSchema(schema) } } },
      ]),
    ]),
  };
}

/** Returns the OpenAPI 3.1 document of the public port of `service`, or of the console's `/api` if `consoleApi` is given. */
export function createOpenApiDocument(
  service: string,
  consoleApi?: { operations: Operations; pathParameters: Record<string, z.ZodType> },
): object {
  const isGuarded = consoleApi !== undefined;
  const pathParameters = { ...publicPathParameters, ...consoleApi?.pathParameters };
  const sharedProblems = { ...commonProblems, ...(isGuarded && guardProblems) };
  const paths: Record<string, Record<string, object>> = {};
  const operations = consoleApi?.operations ?? operationsByService[service] ?? {};
  for (const [route, operation] of Object.entries(operations)) {
    const [method = '', path = ''] = route.split(' ');
    const isAuthenticated = operation.isAuthenticated && !isGuarded;
    const problems = {
      ...(method !== 'GET' && crossOriginProblem),
      ...(isAuthenticated && tokenProblem),
      ...sharedProblems,
    };
    paths[path] ??= {};
    paths[path][method.toLowerCase()] = {
      ...describeOperation(path, operation, problems, pathParameters),
      ...(isAuthenticated && { security: [{}, { accessToken: [] }] }),
    };
  }
  return {
    openapi: '3.1.0',
    info: { title: `Backstitch ${service}`, version: manifest.version },
    servers: [{ url: isGuarded ? '/api' : '/' }],
    security: isGuarded ? [{}, { adminToken: [] }] : [],
    paths,
    components: {
      schemas: { Problem: toJsonSchema(contracts.problemSchema) },
      securitySchemes: isGuarded
        ? { adminToken: { type: 'http', scheme: 'bearer' } }
        : { accessToken: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' } },
    },
  };
}
