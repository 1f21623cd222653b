import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { problemSchema } from '@backstitch/contracts';
import { expect } from 'vitest';

/** Sends `headers` and `body` unchanged, and parses the JSON reply. `fetch` would add a Content-Type and overwrite Host. */
export async function sendRequest(method, url, { headers = {}, body = undefined } = {}) {
  const [response] = await once(request(url, { method, headers, agent: false }).end(body), 'response');
  return { status: response.statusCode, headers: response.headers, body: JSON.parse(await text(response)) };
}

/** Asserts that `reply` is a problem document with `status`, whose detail contains `cause`. */
export function expectProblem(reply, status, cause) {
  expect(reply).toMatchObject({
    status,
    headers: { 'content-type': 'application/problem+json' },
    body: { status, detail: expect.stringContaining(cause) },
  });
  problemSchema.parse(reply.body);
}
