/** A client that is connected on demand. */
export interface Connection<Client> {
  withClient<Result>(operation: (client: Client) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

interface Connectable {
  connect(): Promise<void>;
  disconnect(): Promise<void>;
}

/**
 * Connects a client from `createClient` on first use, and a new one after any failure, because a kafkajs client can
 * keep addressing a broker that no longer exists.
 */
export function connectOnDemand<Client extends Connectable>(
  createClient: () => Promise<Client>,
): Connection<Client> {
  let currentConnection: Promise<Client> | undefined;

  async function connect(): Promise<Client> {
    const client = await createClient();
    await client.connect().catch((error: unknown) => {
      // After a failed authentication the socket is still open, and each retry would add one.
      void client.disconnect().catch(() => {});
      throw error;
    });
    return client;
  }

  async function close(): Promise<void> {
    const closing = currentConnection;
    currentConnection = undefined;
    await closing?.then((client) => client.disconnect()).catch(() => {});
  }

  async function withClient<Result>(operation: (client: Client) => Promise<Result>): Promise<Result> {
    currentConnection ??= connect();
    const connection = currentConnection;
    try {
      return await operation(await connection);
    } catch (error) {
      if (currentConnection === connection) void close();
      throw error;
    }
  }

  return { withClient, close };
}
