import { createMessaging, kafkaTransport } from '@backstitch/messaging';
import pg from 'pg';

/** Wraps the `pg` pool or client `client` in the methods that `createMessaging` calls. */
export function createSqlClient(client) {
  const runTemplate = (parts, values) =>
    client.query(
      parts.reduce((text, part, index) => `${text}$${index}${part}`),
      values,
    );
  return {
    query: async (parts, ...values) => (await runTemplate(parts, values)).rows,
    execute: async (parts, ...values) => (await runTemplate(parts, values)).rowCount,
    executeText: async (text, ...values) => (await client.query(text, values)).rowCount,
  };
}

/**
 * Starts a minimal service on `@backstitch/messaging`. It stores each note that it reads from the topic
 * `name`, and publishes each note that is submitted with a `topic`.
 */
export async function startNotes({ name, databaseUrl, brokers, kafka = {}, ...hooks }) {
  const { onNote = () => {}, beforeCommit = async () => {}, ...options } = hooks;
  const pool = new pg.Pool({ connectionString: databaseUrl }).on('error', () => {});
  const sql = createSqlClient(pool);
  await sql.execute`CREATE TABLE IF NOT EXISTS notes (id serial, text text, serial_number text UNIQUE)`;

  async function runTransaction(work) {
    const client = await pool.connect();
    try {
      await client.query('BEGIN');
      const result = await work(createSqlClient(client));
      await beforeCommit();
      await client.query('COMMIT');
      return result;
    } catch (error) {
      await client.query('ROLLBACK');
      throw error;
    } finally {
      client.release();
    }
  }

  async function handleNotes(tx, batch) {
    const notes = batch.deliveries.map(({ input }) => input);
    for (const { topic, job, ...note } of notes) {
      onNote(note);
      if (topic) batch.publish({ topic, key: note.text.slice(0, 20), type: 'note', data: note });
      if (job) batch.schedule({ kind: job, key: note.text, payload: {} });
    }
    const notesJson = JSON.stringify(notes.filter(({ topic, job }) => !topic && !job));
    await tx.execute`
      INSERT INTO notes (text, serial_number)
      SELECT * FROM jsonb_to_recordset(${notesJson}::jsonb) AS note(text text, "serialNumber" text)`;
    return notes;
  }

  const events = [];
  const transport = kafkaTransport({
    brokers,
    topics: [name],
    partitions: 1,
    sessionTimeoutMs: 3_000,
    ...kafka,
  });
  const messaging = await createMessaging({
    name,
    sql,
    transaction: runTransaction,
    transport,
    topics: [name],
    read: (event) => event.data(),
    keyOf: ({ text }) => text.slice(0, 20),
    handle: handleNotes,
    onEvent: (event) => events.push(event),
    ...options,
  });

  return {
    messaging,
    transport,
    sql,
    events,
    publishNote: (text, topic = name) => messaging.submit({ text, topic }),
    listStoredTexts: async () =>
      (await sql.query`SELECT text FROM notes ORDER BY id`).map(({ text }) => text),
    async stop() {
      await messaging.stop();
      await Promise.all([transport.close(), pool.end()]);
    },
  };
}

// When run as a program, it kills itself on each note whose text starts with "fatal".
if (import.meta.main) {
  await startNotes({
    ...JSON.parse(process.argv[2]),
    onNote: ({ text }) => text.startsWith('fatal') && process.kill(process.pid, 'SIGKILL'),
  });
}
