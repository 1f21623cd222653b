import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { createEndpoint } from './endpoint.ts';

async function startServer() {
  const server = createServer((request) => request.url === '/reset' && request.destroy()).listen(
    0,
    '127.0.0.1',
  );
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, 'listening');
  return { server, url: `http://127.0.0.1:${server.address().port}` };
}

it('distinguishes a timeout, a broken connection and a refused one', async () => {
  const { server, url } = await startServer();
  await expect(createEndpoint(url).call('GET', '/hang', { timeoutMs: 50 })).rejects.toMatchObject({
    failure: 'timeout',
  });
  await expect(createEndpoint(url).call('GET', '/reset')).rejects.toMatchObject({ failure: 'broken' });
  server.close().closeAllConnections();
  await once(server, 'close');
  await expect(createEndpoint(url).call('GET', '/')).rejects.toMatchObject({ failure: 'refused' });
});

it('rejects a token that no header can hold as a wrong one', async () => {
  const { url } = await startServer();
  await expect(createEndpoint(url, { token: 'пароль' }).call('GET', '/')).rejects.toMatchObject({
    status: 401,
  });
});
