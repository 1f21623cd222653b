import { randomBytes } from 'node:crypto';
import { orderIdSchema } from '@backstitch/contracts';
import type { OperatorAction } from '@backstitch/operator-api';
import { maskSensitiveText } from '@backstitch/runtime';
import { type ErrorRequestHandler, type Request, type Response, Router } from 'express';
import { isOutcomeUnknown } from '../clients/services.ts';
import type { ActionLog } from '../store/actions.ts';
import { type ActionResult, describeActionRequest, describeActionResponse } from '../views/actions.ts';

const PLACE_ORDER_PATH_PATTERN = /^\/orders\/?$/i;
/** The body of this route is not recorded, because masking would miss an address that is mistyped. */
const ERASURE_PATH_PATTERN = /^\/erasures\/?$/i;
const MAX_TEXT_LENGTH = 500;

const deferredResults = new WeakMap<Response, Promise<ActionResult>>();

/** Makes `result` the result of the action that `response` belongs to, in place of what the response says. */
export function deferActionResult(response: Response, result: Promise<ActionResult>): void {
  deferredResults.set(response, result);
}

/** Records that a service may have carried out an action although its reply is missing. Mount it after the routers. */
export const recordUnknownOutcome: ErrorRequestHandler = (error, _request, response, next) => {
  if (isOutcomeUnknown(error)) {
    const result = `${error.message} The action may or may not have taken effect.`;
    deferActionResult(response, Promise.resolve({ outcome: 'unknown', result }));
  }
  next(error);
};

function formatLogText(text: string): string {
  return maskSensitiveText(text).slice(0, MAX_TEXT_LENGTH);
}

/**
 * Calls `listener` with the body when a route ends `response`. The events `finish` and `close` do not serve, because they
 * tell when the client left, which can be long before the outcome is known.
 */
function onResponseEnd(response: Response, listener: (body: unknown) => void): void {
  const end = response.end.bind(response) as (...parameters: unknown[]) => Response;
  response.end = (...parameters: unknown[]) => {
    const isJson = /\bjson\b/.test(response.get('Content-Type') ?? '');
    listener(isJson ? JSON.parse(String(parameters[0])) : {});
    return end(...parameters);
  };
}

/** Records every mutating request, except placing an order. Mount it before the other routers. */
export function createActionRouter(actions: ActionLog, getCurrency: () => string): Router {
  function recordAction({ method, path, body, socket, headers }: Request, response: Response): void {
    const request = { method, path, body: ERASURE_PATH_PATTERN.test(path) ? {} : (body ?? {}) };
    const details = Object.keys(request.body).length > 0 ? ` ${JSON.stringify(body)}` : '';
    const action: OperatorAction = {
      id: randomBytes(8).toString('hex'),
      atMs: Date.now(),
      source: `${socket.remoteAddress} ${headers['user-agent'] ?? ''}`.trim().slice(0, 200),
      summary: formatLogText(describeActionRequest(request)),
      orderId: orderIdSchema.safeParse(/^\/orders\/([^/]+)/i.exec(path)?.[1]).data,
      outcome: 'running',
      result: '',
      action: formatLogText(`${method} ${path}${details}`),
      status: 0,
    };
    actions.saveAction(action);
    onResponseEnd(response, (responseBody) => {
      const { statusCode: status } = response;
      const saveResult = ({ outcome, result }: ActionResult): void =>
        actions.saveAction({ ...action, status, outcome, result: formatLogText(result) });
      const deferredResult = deferredResults.get(response);
      if (deferredResult) return void deferredResult.then(saveResult);
      const isReplayed = response.hasHeader('Idempotent-Replayed');
      saveResult(describeActionResponse(request, { status, body: responseBody, isReplayed }, getCurrency()));
    });
  }

  return Router()
    .use((request, response, next) => {
      const isRead = ['GET', 'HEAD', 'OPTIONS'].includes(request.method);
      if (!isRead && !PLACE_ORDER_PATH_PATTERN.test(request.path)) recordAction(request, response);
      next();
    })
    .get('/actions', (_request, response) => response.json({ items: actions.listActions() }));
}
