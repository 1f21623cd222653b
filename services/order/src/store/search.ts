import type { OrderQuery, OrderStatus } from '@backstitch/contracts';
import { getClientKey, scopeKey } from '../domain/fingerprint.ts';
import type { Prisma, PrismaClient } from '../generated/client.ts';
import { parseIdPattern } from './id-pattern.ts';
import { createAttentionFilter, UNFINISHED_STATUSES } from './queries.ts';

/** Returns the ids of the orders that match `query`, newest first. */
export type SearchOrders = (query: OrderQuery, nowMs: number) => Promise<string[]>;

const MAX_SCANNED_FOR_SUFFIX = 100_000;
const MAX_CANDIDATES_FOR_EMAIL = 10_000;
const MAX_CANDIDATES_FOR_KEY = 10_000;
const STATUSES_WITH_REASON: OrderStatus[] = ['CANCEL_PENDING', 'CANCELED'];

/** Returns the statuses to query separately. Undefined means any status. */
function getSearchedStatuses({ status, reason, needsAttention }: OrderQuery): (OrderStatus | undefined)[] {
  const candidates = needsAttention ? UNFINISHED_STATUSES : reason && STATUSES_WITH_REASON;
  return candidates?.filter((candidate) => candidate === (status ?? candidate)) ?? [status];
}

/**
 * Returns a query that uses the index on (status, orderId) or on (reason, orderId). It filters that column by a range
 * and sorts by it, because with an equality the planner would scan all orders by the primary key.
 */
function createNewestFirstQuery(
  status: OrderStatus | undefined,
  reason: string | undefined,
  filters: Prisma.OrderWhereInput[],
): Pick<Prisma.OrderFindManyArgs, 'where' | 'orderBy'> {
  if (status === undefined) return { where: { AND: filters }, orderBy: { orderId: 'desc' } };
  const [column, value] = status === 'CANCELED' && reason ? ['reason', reason] : ['status', status];
  return {
    where: { status, reason, [column]: { gte: value, lte: value }, AND: filters },
    orderBy: [{ [column]: 'desc' }, { orderId: 'desc' }],
  };
}

export function createOrderSearch(prisma: PrismaClient): SearchOrders {
  const select = { orderId: true } as const;

  /**
   * Returns the orders whose id ends with `suffix`. The typed client has no `endsWith` for a UUID, and no index serves
   * it, so the query scans only the newest orders.
   */
  function findByIdSuffix(suffix: string): Promise<{ orderId: string }[]> {
    return prisma.$queryRaw`
      SELECT "orderId" FROM (SELECT "orderId" FROM orders ORDER BY "orderId" DESC LIMIT ${MAX_SCANNED_FOR_SUFFIX}::integer) AS newest
      WHERE right("orderId"::text, 6) = ${suffix}`;
  }

  /**
   * Returns the newest orders of `email`, in any letter case, that can match `query`. The typed client cannot name the
   * expression of the index `orders_email_idx`.
   */
  async function findByEmail(email: string, query: OrderQuery): Promise<{ orderId: string }[]> {
    const { reason = null, before = null, needsAttention, limit } = query;
    const statuses = getSearchedStatuses(query).filter((status) => status !== undefined);
    // The statement neither applies `needsAttention` nor compares non-ASCII characters, so those need more candidates.
    const isExact = needsAttention === undefined && /^[!-~]+$/.test(email);
    const candidateCount = isExact ? limit : MAX_CANDIDATES_FOR_EMAIL;
    // `MATERIALIZED` keeps the planner from scanning all orders by the primary key to avoid the sort.
    const rows = await prisma.$queryRaw<{ orderId: string; email: string }[]>`
      WITH matches AS MATERIALIZED (
        SELECT "orderId", email, status, reason FROM orders
        WHERE lower(regexp_replace(email COLLATE "C", '[^ -~]+', ' ', 'g'))
            = lower(regexp_replace(${email}::text COLLATE "C", '[^ -~]+', ' ', 'g'))
      )
      SELECT "orderId", email FROM matches
      WHERE (cardinality(${statuses}::text[]) = 0 OR status = ANY (${statuses}::text[]))
        AND (${reason}::text IS NULL OR reason = ${reason}::text)
        AND (${before}::uuid IS NULL OR "orderId" < ${before}::uuid)
      ORDER BY "orderId" DESC LIMIT ${candidateCount}::integer`;
    return rows.filter((row) => row.email.toUpperCase() === email.toUpperCase());
  }

  /** Returns the orders that any caller has placed with `clientKey`. In the index, those of all customers are one range. */
  async function findByClientKey(clientKey: string): Promise<{ orderId: string }[]> {
    const range = { gte: scopeKey(clientKey, '0'.repeat(32)), lte: scopeKey(clientKey, 'f'.repeat(32)) };
    const findByKey = (idempotencyKey: string | typeof range) =>
      prisma.order.findMany({
        select: { orderId: true, idempotencyKey: true },
        where: { idempotencyKey },
        orderBy: { idempotencyKey: 'asc' },
        take: MAX_CANDIDATES_FOR_KEY,
      });
    const rows = [...(await findByKey(clientKey)), ...(await findByKey(range))];
    // A collation that ignores the separator puts longer keys in the range too.
    return rows.filter((row) => getClientKey(row.idempotencyKey) === clientKey);
  }

  /** Returns the filter for `text`, which is an id or a part of one, an idempotency key or an e-mail address. */
  async function createTextFilter(text: string, query: OrderQuery): Promise<Prisma.OrderWhereInput> {
    const { range, suffix } = parseIdPattern(text);
    const rows = await findByClientKey(text);
    if (suffix !== undefined) rows.push(...(await findByIdSuffix(suffix)));
    if (text.includes('@')) rows.push(...(await findByEmail(text, query)));
    const byId = { orderId: { in: rows.map((row) => row.orderId) } };
    return range === undefined ? byId : { OR: [byId, { orderId: range }] };
  }

  return async (query, nowMs) => {
    const { reason, needsAttention, q, before, limit } = query;
    const filters: Prisma.OrderWhereInput[] = [{ orderId: { lt: before } }];
    if (needsAttention !== undefined)
      filters.push(needsAttention ? createAttentionFilter(nowMs) : { NOT: createAttentionFilter(nowMs) });
    if (q !== undefined) filters.push(await createTextFilter(q, query));
    const pages = await Promise.all(
      getSearchedStatuses(query).map((status) =>
        prisma.order.findMany({ ...createNewestFirstQuery(status, reason, filters), select, take: limit }),
      ),
    );
    // An order whose status changes between two of the queries is in both pages.
    return [...new Set(pages.flat().map((row) => row.orderId))].sort().reverse().slice(0, limit);
  };
}
