import { Router } from 'express';

/** Loaders of JSON documents, such as OpenAPI, by the path at which each is served. */
export type ApiDocuments = Record<string, () => Promise<object>>;

/** Returns a router that serves each of `documents`. A loader runs only when its document is requested. */
export function createApiDocumentRouter(documents: ApiDocuments = {}): Router {
  const router = Router();
  for (const [path, loadDocument] of Object.entries(documents))
    router.get(path, async (_request, response) => void response.json(await loadDocument()));
  return router;
}
