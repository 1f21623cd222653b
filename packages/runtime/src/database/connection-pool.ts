import { randomUUID } from 'node:crypto';
import type { Socket } from 'node:net';
import pg from 'pg';
import { getPoolMode } from './database-url.ts';
import { SessionClient, type SessionOptions } from './session-client.ts';

/** The options of `openConnectionPool`. */
export interface ConnectionPoolOptions extends Omit<SessionOptions, 'poolMode' | 'loginName'> {
  url: string;
  maxConnections: number;
  /** Applies both in the server and in the client, which may have lost the server. By default there is none. */
  queryTimeoutMs?: number;
  createSocket?(): Socket;
}

/** Returns a pool of `SessionClient`s, which connects on demand. */
export function openConnectionPool(options: ConnectionPoolOptions): pg.Pool {
  const { url, maxConnections, queryTimeoutMs = 0, createSocket, settings, ...sessionOptions } = options;
  const loginUrl = new URL(url);
  const applicationName = loginUrl.searchParams.get('application_name') ?? process.env.PGAPPNAME ?? '';
  const loginName = `backstitch-${randomUUID()}`;
  loginUrl.searchParams.set('application_name', loginName);
  const pool = new pg.Pool({
    Client: SessionClient,
    connectionString: loginUrl.href,
    max: maxConnections,
    pipeline: true,
    query_timeout: queryTimeoutMs,
    connectionTimeoutMillis: 5_000,
    idleTimeoutMillis: 0,
    keepAlive: true,
    stream: createSocket,
    onConnect: (client) =>
      (client as SessionClient).on('error', ignoreError).configure({
        ...sessionOptions,
        settings: { ...settings, statement_timeout: queryTimeoutMs, application_name: applicationName },
        poolMode: getPoolMode(url),
        loginName,
      }),
  });
  return pool.on('error', ignoreError);
}

/** An error listener for errors that are reported elsewhere: the next query or the commit rejects with the cause. */
export function ignoreError(): void {}
