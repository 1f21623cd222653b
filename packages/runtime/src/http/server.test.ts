import { once } from 'node:events';
import { request } from 'node:http';
import { createServer } from 'node:net';
import { json } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { createLogger } from '../telemetry/log.ts';
import { rejectCrossOriginWrites } from './access.ts';
import { sendJson, startHttpServer } from './server.ts';

let port: number;
let stopServer: () => Promise<void>;

beforeAll(async () => {
  const portProbe = createServer().listen(0, '127.0.0.1');
  await once(portProbe, 'listening');
  port = portProbe.address().port;
  await once(portProbe.close(), 'close');
  stopServer = await startHttpServer({
    host: '127.0.0.1',
    port,
    log: createLogger('test', 'silent'),
    guards: [rejectCrossOriginWrites({ ALLOWED_HOSTS: ['Shop.example'], CORS_ORIGINS: [] })],
    routes: [({ body }, response) => sendJson(response, 200, body ?? {})],
  });
});
afterAll(() => stopServer());

async function sendRequest(method, headers, body) {
  const clientRequest = request({ host: '127.0.0.1', port, method, headers, agent: false }).end(body);
  const [response] = await once(clientRequest, 'response');
  return { status: response.statusCode, body: await json(response) };
}

describe('the encoding of a body', () => {
  const text = '{"name":"José"}';
  const declareCharset = (charset) => ({ 'Content-Type': `application/json; charset=${charset}` });

  it.each([
    ['UTF-8', {}, Buffer.from(text)],
    ['UTF-8 with a byte-order mark', {}, Buffer.from(`\ufeff${text}`)],
    ['compressed UTF-8', { 'Content-Encoding': 'gzip' }, gzipSync(text)],
    ['declared UTF-16', declareCharset('UTF-16'), Buffer.from(`\ufeff${text}`, 'utf16le')],
  ])('accepts %s', async (_, headers, body) => {
    expect(await sendRequest('POST', headers, body)).toEqual({ status: 200, body: { name: 'José' } });
  });

  it.each([
    ['Latin-1', {}, Buffer.from(text, 'latin1')],
    ['Latin-1 that is declared as UTF-8', declareCharset('UTF-8'), Buffer.from(text, 'latin1')],
    ['declared Latin-1', declareCharset('ISO-8859-1'), Buffer.from(text, 'latin1')],
    ['compressed Latin-1', { 'Content-Encoding': 'gzip' }, gzipSync(Buffer.from(text, 'latin1'))],
    ['undeclared UTF-16', {}, Buffer.from(`\ufeff${text}`, 'utf16le')],
  ])('rejects %s and names UTF-8', async (_, headers, body) => {
    expect(await sendRequest('POST', headers, body)).toMatchObject({
      status: 400,
      body: { detail: expect.stringContaining('body: must be UTF-8') },
    });
  });
});

describe('the origin of a request', () => {
  it.each([
    ['a client that is not a browser', { Host: 'any.example' }],
    ['a page of the same origin', { Host: 'any.example', Origin: 'http://any.example' }],
    [
      'such a page behind a proxy that changes Host',
      { Origin: 'https://any.example', 'Sec-Fetch-Site': 'same-origin' },
    ],
    ['a page of ALLOWED_HOSTS', { Origin: 'https://shop.example', 'Sec-Fetch-Site': 'cross-site' }],
  ])('accepts a POST from %s', async (_, headers) => {
    expect(await sendRequest('POST', headers)).toMatchObject({ status: 200 });
  });

  it.each([
    ['another site', { Origin: 'https://other.example', 'Sec-Fetch-Site': 'cross-site' }],
    ['another site over plain HTTP', { Origin: 'http://other.example' }],
    ['another port', { Origin: 'http://127.0.0.1:1', 'Sec-Fetch-Site': 'same-site' }],
    ['another scheme', { Host: 'any.example', Origin: 'http://any.example', 'Sec-Fetch-Site': 'cross-site' }],
    ['a sandboxed page', { Origin: 'null' }],
    ['a page whose Origin was removed', { 'Sec-Fetch-Site': 'cross-site' }],
  ])('rejects a write from %s, and accepts a read', async (_, headers) => {
    for (const method of ['POST', 'PUT', 'PATCH', 'DELETE'])
      expect(await sendRequest(method, headers)).toMatchObject({
        status: 403,
        body: { detail: expect.stringContaining('ALLOWED_HOSTS') },
      });
    expect(await sendRequest('GET', headers)).toMatchObject({ status: 200 });
  });
});
