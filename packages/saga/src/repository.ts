import type { Write } from '@backstitch/messaging';
import type { SqlClient, TraceContext } from '@backstitch/runtime';
import type { SagaState } from './decision.ts';
import type { SagaDefinition } from './definition.ts';
import { appendHistoryEntry } from './history.ts';
import type { History, HistoryEntry } from './history-entry.ts';

/** One saga's row during a batch. Its trace context lets a timeout or a later request join the saga's trace. */
export interface SagaRecord<State> extends TraceContext {
  state: State;
  /** The state as it was loaded, or undefined if the row does not exist yet. */
  storedState?: State;
  /** To be appended to the history, which no decision needs and so is not loaded. */
  newEntries: HistoryEntry[];
}

/** Loads and saves the rows of a participant's saga table, a whole batch at a time. */
export interface SagaRepository<State> {
  /** Returns the records of those `sagaIds` that have a row, by id. */
  load(sql: SqlClient, sagaIds: string[]): Promise<Map<string, SagaRecord<State>>>;
  /** Returns the writes that store `records`, which are keyed by id. The sagas must be locked. */
  save(sql: SqlClient, records: Map<string, SagaRecord<State>>): Promise<Write[]>;
  /** Returns the status and history of `sagaId`. The status is null if it has no row. */
  loadHistory(sql: SqlClient, sagaId: string): Promise<History>;
}

/** The columns that a saga table needs in addition to the fields of its state. */
const METADATA_COLUMNS = ['history', 'traceparent', 'tracestate', 'sagaVersion', 'coordination'] as const;
type Row = Record<string, unknown>;

function formatColumnList(names: string[]): string {
  return names.map((name) => `"${name}"`).join(', ');
}

/** Returns the fields of `state` that differ from `storedState`. Deciders copy what they keep, so identity is enough. */
function getChangedFields(storedState: Row, state: Row): Row {
  const changes: Row = {};
  for (const name in state) if (state[name] !== storedState[name]) changes[name] = state[name];
  return changes;
}

/**
 * Returns the repository of `table`. `fields` is the model's `ScalarFieldEnum` from a Prisma client, or an array of
 * the fields of `State`. The table also needs the columns `history jsonb`, `traceparent text`, `tracestate text`,
 * `sagaVersion integer` and `coordination text`.
 * A batch is read and written in one statement each, as one JSON value, which takes about a tenth of the CPU of the
 * typed client. A column that `State` lacks gets its default, and keeps its value.
 */
export function createSagaRepository<State extends SagaState>(
  { idField }: SagaDefinition,
  table: string,
  fields: Record<keyof State | (typeof METADATA_COLUMNS)[number], string> | (keyof State & string)[],
): SagaRepository<State> {
  const columns: string[] = Array.isArray(fields)
    ? [...new Set([...fields, ...METADATA_COLUMNS])]
    : Object.values(fields);
  const updatedColumns = formatColumnList(columns.filter((name) => name !== idField && name !== 'history'));
  const update = `
    UPDATE ${table} stored
    SET (${updatedColumns}) = (SELECT ${updatedColumns} FROM jsonb_populate_record(stored, patch.changes)),
        history = coalesce(patch.history, stored.history || patch."newEntries")
    FROM jsonb_to_recordset($1::jsonb) AS patch(id uuid, changes jsonb, history jsonb, "newEntries" jsonb)
    WHERE stored."${idField}" = patch.id`;

  function createInsert(rows: Row[]): Write {
    const insertedColumns = formatColumnList(columns.filter((name) => rows.some((row) => name in row)));
    const text = `
      INSERT INTO ${table} (${insertedColumns})
      SELECT ${insertedColumns} FROM jsonb_populate_recordset(NULL::${table}, $1::jsonb)`;
    return { text, values: [JSON.stringify(rows)] };
  }

  function createReader<Selected>(
    selectedColumns: string[],
  ): (sql: SqlClient, sagaIds: string[]) => Promise<Map<string, Selected>> {
    const select = `
      SELECT coalesce(json_agg(selected), '[]')::text AS rows FROM (
        SELECT ${formatColumnList(selectedColumns)} FROM ${table}
        WHERE "${idField}" = ANY (ARRAY(SELECT jsonb_array_elements_text($1::jsonb)::uuid))
      ) AS selected`;
    return async (sql, sagaIds) => {
      if (sagaIds.length === 0) return new Map();
      const [{ rows }] = await sql.queryText<[{ rows: string }]>(select, JSON.stringify(sagaIds));
      return new Map(JSON.parse(rows).map((row: Row) => [row[idField], row]));
    };
  }

  const readStates = createReader<State & Record<keyof TraceContext, string | null>>(
    columns.filter((name) => name !== 'history'),
  );
  const readHistories = createReader<SagaState & { history: HistoryEntry[] }>([idField, 'status', 'history']);

  return {
    async load(sql, sagaIds) {
      const records = new Map<string, SagaRecord<State>>();
      for (const [id, state] of await readStates(sql, sagaIds)) {
        const [traceparent, tracestate] = [state.traceparent ?? undefined, state.tracestate ?? undefined];
        records.set(id, { state, storedState: state, newEntries: [], traceparent, tracestate });
      }
      return records;
    },

    async save(sql, records) {
      // Only an entry with a note can be merged into an earlier one, so only then is the stored history read and replaced.
      const mergingIds = [...records].flatMap(([id, { storedState, newEntries }]) =>
        storedState && newEntries.some(({ note }) => note) ? id : [],
      );
      const storedHistories = await readHistories(sql, mergingIds);
      const inserts: Row[] = [];
      const patches: Row[] = [];
      for (const [id, { state, storedState, newEntries, traceparent, tracestate }] of records) {
        if (storedState === undefined) {
          const history = newEntries.reduce(appendHistoryEntry, []);
          inserts.push({ ...(state as object), history, traceparent, tracestate });
          continue;
        }
        const changes = getChangedFields(storedState as Row, state as Row);
        const storedHistory = storedHistories.get(id)?.history;
        const history = storedHistory && newEntries.reduce(appendHistoryEntry, storedHistory);
        patches.push(history ? { id, changes, history } : { id, changes, newEntries });
      }
      const writes = inserts.length > 0 ? [createInsert(inserts)] : [];
      return patches.length > 0 ? [...writes, { text: update, values: [JSON.stringify(patches)] }] : writes;
    },

    async loadHistory(sql, sagaId) {
      const row = (await readHistories(sql, [sagaId])).get(sagaId);
      return { status: row?.status ?? null, steps: row?.history ?? [] };
    },
  };
}
