import type { ServerResponse } from 'node:http';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { getApiDocuments } from '@backstitch/contracts/api-documents';
import { serviceNames } from '@backstitch/operator-api';
import { createApiDocumentRouter } from '@backstitch/runtime';
import express, { Router } from 'express';

/** Swagger UI uses inline styles, and data URLs for its icons. */
const DOCS_CSP =
  "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; base-uri 'none'; frame-ancestors 'none'";
const SWAGGER_UI_FILES = ['/swagger-ui.css', '/swagger-ui-bundle.js', '/swagger-ui-standalone-preset.js'];

async function loadAsyncApiDocument(): Promise<object> {
  return (await import('@backstitch/contracts/specs/asyncapi')).createAsyncApiDocument();
}

/** Serves the console's API documents, and under `/docs` Swagger UI with those of all services. */
export function createDocsRouter(): Router {
  const swaggerUiDirectory = dirname(fileURLToPath(import.meta.resolve('swagger-ui-dist/package.json')));
  const setHeaders = (response: ServerResponse): void =>
    void response.setHeader('Content-Security-Policy', DOCS_CSP);
  const docs = Router()
    .use(express.static(join(import.meta.dirname, '../../docs'), { setHeaders }))
    .get(SWAGGER_UI_FILES, express.static(swaggerUiDirectory))
    .get('/services.json', (_request, response) => response.json(serviceNames))
    .use(createApiDocumentRouter({ '/asyncapi.json': loadAsyncApiDocument }));
  for (const service of serviceNames)
    docs.use(`/${service}`, createApiDocumentRouter(getApiDocuments(service)));
  const documents = {
    ...getApiDocuments('console'),
    '/openapi.json': async () =>
      (await import('@backstitch/operator-api/specs/console-openapi')).createConsoleOpenApiDocument(),
  };
  return Router().use(createApiDocumentRouter(documents)).use('/docs', docs);
}
