import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Parser } from '@asyncapi/parser';
import { commandSchemas, eventSchemas, orderRequestSchema } from '@backstitch/contracts';
import { createAsyncApiDocument } from '@backstitch/contracts/specs/asyncapi';
import { toJsonSchema } from '@backstitch/contracts/specs/json-schema';
import * as openApi from '@backstitch/contracts/specs/openapi';
import { Validator } from '@seriousme/openapi-schema-validator';
import { describe, expect, it } from 'vitest';
import { consoleOperations, createConsoleOpenApiDocument } from './console-openapi.ts';

const operationsByService = { ...openApi.operationsByService, console: consoleOperations };
const createOpenApiDocument = (service) =>
  service === 'console' ? createConsoleOpenApiDocument() : openApi.createOpenApiDocument(service);

const repositoryRoot = join(import.meta.dirname, '../../../..');
const ROUTE_PATTERN = /\.(get|post|put|patch|delete)\(\s*(\[[^\]]+\]|'\/[^']*')/g;
const OPERATOR_PORT_PATTERN = /^POST \/(repairs|gateway\/records)/;
/** The simulator of Stripe's API, under /v1. Stripe's own documents describe it. */
const STRIPE_API_PATTERN = /^\w+ \/(payment_intents|refunds|events)\b/;
const maskParameters = (route) => route.replace(/:\w+|\{\w+\}/g, '*');

/** Parses the routes from the source of `service`, so that a route in a new file is found too. */
function findRoutesInSource(service) {
  const extraFile =
    service === 'console' ? 'services/console/src/main.ts' : 'packages/runtime/src/http/health.ts';
  return globSync([`services/${service}/src/http/*.ts`, extraFile], { cwd: repositoryRoot })
    .filter((file) => !/(operator|pages|docs|\.test)\.ts$/.test(file))
    .flatMap((file) => [...readFileSync(join(repositoryRoot, file), 'utf8').matchAll(ROUTE_PATTERN)])
    .flatMap(([, method, paths]) => paths.match(/\/[^']*/g).map((path) => `${method.toUpperCase()} ${path}`))
    .flatMap((route) => [route.replace(/\{.*\}/, ''), route.replace(/[{}]/g, '')])
    .filter((route) => !OPERATOR_PORT_PATTERN.test(route) && !STRIPE_API_PATTERN.test(route));
}

describe.each(Object.keys(operationsByService))('the OpenAPI document of %s', (service) => {
  it('is valid', async () => {
    expect(await new Validator().validate(createOpenApiDocument(service))).toEqual({ valid: true });
  });

  it('offers a valid example of each body, and of each required parameter that is not an id', () => {
    for (const [route, { body, example }] of Object.entries(operationsByService[service]))
      expect(body?.safeParse(example ?? null).error, route).toBeUndefined();
    const parameters = Object.values(createOpenApiDocument(service).paths)
      .flatMap(Object.values)
      .flatMap((operation) => operation.parameters);
    const namesWithoutExample = parameters
      .filter(({ required, example }) => required && example === undefined)
      .map(({ name }) => name);
    expect(['id', 'orderId', 'deadLetterId', 'Stripe-Signature']).toEqual(
      expect.arrayContaining(namesWithoutExample),
    );
  });

  it('has exactly the routes of the service, and declares their parameters', () => {
    const documented = Object.keys(operationsByService[service]);
    expect(new Set(documented.map(maskParameters))).toEqual(
      new Set(findRoutesInSource(service).map(maskParameters)),
    );
    for (const [path, operations] of Object.entries(createOpenApiDocument(service).paths)) {
      for (const { parameters } of Object.values(operations)) {
        const declared = parameters
          .filter((parameter) => parameter.in === 'path')
          .map(({ name }) => `{${name}}`);
        expect(declared).toEqual(path.match(/\{\w+\}/g) ?? []);
      }
    }
  });
});

it('includes the constraints of a piped schema', () => {
  expect(toJsonSchema(orderRequestSchema).properties.items).toMatchObject({
    maxItems: 100,
    items: { required: ['sku', 'quantity'], properties: { quantity: { minimum: 1, maximum: 10_000 } } },
  });
});

it('describes every event and command in valid AsyncAPI', async () => {
  const { document, diagnostics } = await new Parser().parse(JSON.stringify(createAsyncApiDocument()));
  expect(diagnostics.filter(({ severity }) => severity === 0)).toEqual([]);
  const names = document
    .allMessages()
    .all()
    .map((message) => message.name());
  expect(new Set(names)).toEqual(new Set(Object.keys({ ...eventSchemas, ...commandSchemas })));
});
