// The verification of tokens against a real issuer. No stack is needed.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createIssuerKeys } from '@backstitch/runtime/http/issuer-keys';
import { computeCallerId, createTokenVerifier } from '@backstitch/runtime/http/token-verifier';
import { repositoryRoot } from '@backstitch/stack/native/layout';
import { SignJWT, UnsecuredJWT } from 'jose';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { AUDIENCE, createSigningKey, startIssuer } from '../support/issuer.ts';

const UNAVAILABLE = { status: 503, extras: { headers: { 'Retry-After': '1' } } };
const INVALID = { status: 401, extras: { headers: { 'WWW-Authenticate': 'Bearer error="invalid_token"' } } };

function createVerifier(issuerUrl) {
  const failures = [];
  const keys = createIssuerKeys(issuerUrl, (failure) => failures.push(failure));
  return { ...createTokenVerifier(issuerUrl, AUDIENCE, keys), keys, failures };
}

describe('with one issuer', () => {
  let issuer: Awaited<ReturnType<typeof startIssuer>>;
  let verifier: ReturnType<typeof createVerifier>;
  const getNowSeconds = () => Math.floor(Date.now() / 1_000);
  const createClaims = (claims = {}) => ({
    iss: issuer.url,
    aud: AUDIENCE,
    sub: 'ada',
    exp: getNowSeconds() + 600,
    ...claims,
  });
  const signToken = (claims, key = issuer.firstKey, alg = 'RS256') =>
    new SignJWT(createClaims(claims)).setProtectedHeader({ alg, kid: issuer.firstKey.kid }).sign(key);

  beforeAll(async () => {
    issuer = await startIssuer();
    verifier = createVerifier(issuer.url);
  });
  afterAll(() => issuer[Symbol.asyncDispose]());

  it('gives each subject one id, whichever token it sends', async () => {
    const verifySubject = async (subject) => verifier.verify(await issuer.requestToken(subject));
    const callerId = await verifySubject('ada');
    expect(await verifySubject('ada')).toBe(callerId);
    expect(await verifySubject('Ada')).not.toBe(callerId);
  });

  it('keeps the computation of the id, which is stored', () => {
    expect(computeCallerId('https://login.example', 'ada')).toBe('6407d6cee21f4315ad0af07772746061');
  });

  it('accepts a list of audiences, and an issuer whose clock is slightly ahead', async () => {
    const token = await signToken({ aud: ['other', AUDIENCE], nbf: getNowSeconds() + 10 });
    expect(await verifier.verify(token)).toBe(computeCallerId(issuer.url, 'ada'));
  });

  it.each([
    ['another audience', '"aud"', () => issuer.requestToken('ada', 'https://other.example')],
    ['another issuer', '"iss"', () => signToken({ iss: 'https://other.example' })],
    ['a past expiry', '"exp"', () => signToken({ exp: getNowSeconds() - 1 })],
    ['no expiry', '"exp"', () => signToken({ exp: undefined })],
    ['a future start', '"nbf"', () => signToken({ nbf: getNowSeconds() + 500 })],
    ['no subject', '"sub"', () => signToken({ sub: undefined })],
    ['an empty subject', '"sub"', () => signToken({ sub: '' })],
    ['the signature of another key', 'signature', async () => signToken({}, await createSigningKey())],
    ['an HMAC', '"alg"', () => signToken({}, Buffer.from(issuer.firstKey.n), 'HS256')],
    ['no signature', '"alg"', () => new UnsecuredJWT(createClaims()).encode()],
    ['no JWT syntax', 'Invalid', () => 'opaque-token'],
  ])('rejects a token with %s', async (_description, cause, createToken) => {
    const token = await createToken();
    await expect(verifier.verify(token)).rejects.toMatchObject({
      ...INVALID,
      message: expect.stringContaining(cause),
    });
    expect(verifier.findCached(token)).toBeUndefined();
  });

  it('caches a token until it expires', async () => {
    await verifier.verify(await signToken({}));
    const exp = getNowSeconds() + 300;
    const token = await signToken({ exp });
    const callerId = await verifier.verify(token);
    using now = vi.spyOn(Date, 'now').mockReturnValue(exp * 1_000 - 1);
    expect(verifier.findCached(token)).toBe(callerId);
    now.mockReturnValue(exp * 1_000);
    expect(verifier.findCached(token)).toBeUndefined();
  });
});

describe.concurrent('while the issuer changes', () => {
  it('accepts a new key at once, and rejects a withdrawn one even for a cached token', async ({ expect }) => {
    await using issuer = await startIssuer();
    const { verify, findCached, keys } = createVerifier(issuer.url);
    await keys.refresh();
    const oldToken = await issuer.requestToken('ada');
    const callerId = await verify(oldToken);
    await keys.refresh();
    expect(findCached(oldToken)).toBe(callerId);

    issuer.setKeys(await createSigningKey('ES256'));
    expect(await verify(await issuer.requestToken('ada'))).toBe(callerId);
    expect(findCached(oldToken)).toBeUndefined();
    await expect(verify(oldToken)).rejects.toMatchObject(INVALID);
  });

  it('answers 503 in an outage only for a key that is not cached', async ({ expect }) => {
    await using issuer = await startIssuer();
    const { verify, keys, failures } = createVerifier(issuer.url);
    const [firstToken, secondToken] = [await issuer.requestToken('ada'), await issuer.requestToken('bob')];
    issuer.isDown = true;
    await expect(verify(firstToken)).rejects.toMatchObject(UNAVAILABLE);
    await expect(verify('opaque-token')).rejects.toMatchObject(INVALID);
    expect(failures).toEqual([expect.stringContaining(`${issuer.url} cannot be fetched`)]);

    issuer.isDown = false;
    await verify(firstToken);
    expect(keys.getFailure()).toBeUndefined();
    issuer.setKeys(await createSigningKey());
    const tokenOfNewKey = await issuer.requestToken('ada');
    issuer.isDown = true;
    await expect(verify(tokenOfNewKey)).rejects.toMatchObject(UNAVAILABLE);
    expect(await verify(secondToken)).toBe(computeCallerId(issuer.url, 'bob'));
  });

  it('fetches the keys once for concurrent tokens', async ({ expect }) => {
    await using issuer = await startIssuer();
    const tokens = await Promise.all([...'abcdefgh'].map((subject) => issuer.requestToken(subject)));
    await Promise.all(tokens.map(createVerifier(issuer.url).verify));
    expect(issuer.requestedPaths.filter((path) => path === '/jwks')).toHaveLength(1);
  });

  it('trusts no discovery document that names another issuer', async ({ expect }) => {
    await using issuer = await startIssuer();
    const { verify, keys } = createVerifier(`${issuer.url}/`);
    await expect(verify(await issuer.requestToken('ada'))).rejects.toMatchObject(UNAVAILABLE);
    expect(keys.getFailure()).toContain(`names the issuer ${issuer.url}.`);
  });

  it('fetches no keys over plain HTTP beyond loopback', async ({ expect }) => {
    await using server = createServer(({ headers }, response) =>
      response.end(
        JSON.stringify({ issuer: `http://${headers.host}`, jwks_uri: 'http://keys.invalid/jwks' }),
      ),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const { keys } = createVerifier(`http://127.0.0.1:${server.address().port}`);
    expect(await keys.refresh()).toBeUndefined();
    expect(keys.getFailure()).toContain('is neither HTTPS nor on loopback');
  });
});

describe('the start of Order', () => {
  const issuerEnv = { AUTH_ISSUER: 'https://login.invalid', AUTH_AUDIENCE: AUDIENCE };
  const LATER_ERROR = 'ADMIN_TOKEN: is required';

  it.each([
    [{ HOST: '0.0.0.0' }, 'AUTH_ISSUER: is required to offer the public routes on 0.0.0.0'],
    [{ PUBLISHED_HOST: '192.0.2.1' }, 'or set AUTH=off'],
    [{ HOST: '0.0.0.0', AUTH: 'off' }, LATER_ERROR],
    [{ HOST: '0.0.0.0', ...issuerEnv }, LATER_ERROR],
    [{ ...issuerEnv, AUTH: 'off' }, 'AUTH: must be unset'],
    [{ ...issuerEnv, AUTH_AUDIENCE: '' }, 'AUTH_AUDIENCE: is required'],
    [
      { AUTH_ISSUER: 'http://login.invalid', CORS_ORIGINS: 'https://shop.example/cart' },
      /CORS_ORIGINS.*must be an origin.*AUTH_ISSUER: must be an HTTPS URL/s,
    ],
  ])('with %j ends with %s', async (variables, message) => {
    const env = {
      DATABASE_URL: 'postgresql://database.invalid/order',
      KAFKA_BROKERS: 'kafka.invalid:9092',
      PRODUCT_URL: 'http://product.invalid',
      MAILER_URL: 'http://mailer.invalid',
      // This causes LATER_ERROR, which ends an accepted start before it opens a port or a connection.
      OPERATOR_HOST: '0.0.0.0',
      ...variables,
    };
    const main = join(repositoryRoot, 'services/order/src/main.ts');
    const result = await promisify(execFile)(process.execPath, [main], { env }).catch((error) => error);
    expect(result.code).toBe(78);
    expect(result.stderr).toMatch(message);
  });
});
