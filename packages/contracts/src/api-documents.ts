/** Returns the loaders of the API documents of `service`. They import on first use, which keeps startup fast. */
export function getApiDocuments(service: string): Record<string, () => Promise<object>> {
  return {
    '/openapi.json': async () => (await import('./specs/openapi.ts')).createOpenApiDocument(service),
    '/asyncapi.json': async () => (await import('./specs/asyncapi.ts')).createAsyncApiDocument(),
  };
}
