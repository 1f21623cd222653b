import { join } from 'node:path';
import express, { type RequestHandler, Router } from 'express';
import helmet from 'helmet';

const BUILD_DIRECTORY = join(import.meta.dirname, '../../web/dist');
const VIEW_PATHS = [
  '/',
  '/orders{/:id}',
  '/products',
  '/events',
  '/audit',
  '/health',
  '/dead-letters',
  '/actions',
];

/** The pages load only what the console serves, and no other page may frame them. */
export const setSecurityHeaders: RequestHandler = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      baseUri: ["'none'"],
      formAction: ["'none'"],
      frameAncestors: ["'none'"],
      objectSrc: ["'none'"],
    },
  },
  xFrameOptions: { action: 'deny' },
  // The TLS proxy in front of the console, if there is one, sets this header.
  strictTransportSecurity: false,
});

/** Answers a browser's request for an unknown address with the pages, which explain the 404. Mount it last. */
export const sendNotFoundPage: RequestHandler = (request, response, next) => {
  const isPageRequest = request.method === 'GET' && request.accepts(['json', 'html']) === 'html';
  if (!isPageRequest || /^\/(api|assets)\//i.test(request.path)) return next();
  response.status(404).sendFile('index.html', { root: BUILD_DIRECTORY });
};

export function createPageRouter(): Router {
  return Router()
    .use('/assets', express.static(join(BUILD_DIRECTORY, 'assets'), { immutable: true, maxAge: '1y' }))
    .get(VIEW_PATHS, (_request, response) => response.sendFile('index.html', { root: BUILD_DIRECTORY }));
}
