import type { OrderStatus, OrderSummary } from '@backstitch/contracts';
import { stallThresholds } from '@backstitch/saga';
import type { Order } from '../domain/order.ts';
import type { Prisma, PrismaClient } from '../generated/client.ts';

export type WaitingOrder = Pick<Order, 'orderId' | 'statusAtMs' | 'deadlineAtMs' | 'repeatedAtMs'>;

export interface OrderQueries {
  /** Returns up to `limit` orders that are still APPROVAL_PENDING after their deadline, most overdue first. */
  findExpired(nowMs: number, limit: number): Promise<WaitingOrder[]>;
  /** Returns the orders that have awaited a participant's answer since `sinceMs`, with no repeat after it. */
  findUnanswered(sinceMs: number): Promise<WaitingOrder[]>;
  countByStatus(...statuses: OrderStatus[]): Promise<number>;
  getSummary(nowMs: number): Promise<OrderSummary>;
}

export const UNFINISHED_STATUSES: OrderStatus[] = ['APPROVAL_PENDING', 'APPROVED', 'CANCEL_PENDING'];
const RECENT_SAMPLE = { orderCount: 200, maxScannedCount: 20_000, maxAgeMs: 300_000 };

/** Returns the filter that matches the orders whose view has `needsAttention`. */
export function createAttentionFilter(nowMs: number): Prisma.OrderWhereInput {
  const beforeThreshold = { lt: nowMs - stallThresholds.ageMs };
  return {
    status: { in: UNFINISHED_STATUSES },
    OR: [
      { status: 'APPROVAL_PENDING', deadlineAtMs: beforeThreshold },
      { status: { not: 'APPROVAL_PENDING' }, statusAtMs: beforeThreshold },
      { status: 'APPROVED', mailFailures: { gte: stallThresholds.failures } },
      { stallCause: { not: null } },
    ],
  };
}

export function createOrderQueries(prisma: PrismaClient): OrderQueries {
  function countByStatus(...statuses: OrderStatus[]): Promise<number> {
    return prisma.order.count({ where: { status: { in: statuses } } });
  }

  async function findWaiting(query: Omit<Prisma.OrderFindManyArgs, 'select'>): Promise<WaitingOrder[]> {
    const select = { orderId: true, statusAtMs: true, deadlineAtMs: true, repeatedAtMs: true };
    return (await prisma.order.findMany({ ...query, select })).map((row) => ({
      orderId: row.orderId,
      statusAtMs: Number(row.statusAtMs),
      deadlineAtMs: Number(row.deadlineAtMs),
      repeatedAtMs: row.repeatedAtMs === null ? null : Number(row.repeatedAtMs),
    }));
  }

  /** Counts the newest orders that are final or overdue. The queries scan the primary key, which is ordered by time. */
  async function countRecent(nowMs: number, unfinishedCount: number): Promise<OrderSummary['recent']> {
    const { orderCount: take, maxScannedCount, maxAgeMs } = RECENT_SAMPLE;
    const orderBy = { orderId: 'desc' } as const;
    // Only unfinished orders are skipped, so the scan needs a lower bound only if there are that many.
    const boundary =
      unfinishedCount + take > maxScannedCount
        ? await prisma.order.findFirst({ select: { orderId: true }, orderBy, skip: maxScannedCount })
        : null;
    const rows = await prisma.order.findMany({
      select: { status: true, createdAtMs: true },
      where: {
        orderId: { gt: boundary?.orderId },
        OR: [{ status: { in: ['COMPLETED', 'CANCELED'] } }, { deadlineAtMs: { lt: nowMs } }],
      },
      orderBy,
      take,
    });
    const recent = rows.filter(({ createdAtMs }) => createdAtMs > nowMs - maxAgeMs);
    return { orders: recent.length, completed: recent.filter(({ status }) => status === 'COMPLETED').length };
  }

  async function getSummary(nowMs: number): Promise<OrderSummary> {
    const unfinished = {
      APPROVAL_PENDING: await countByStatus('APPROVAL_PENDING'),
      APPROVED: await countByStatus('APPROVED'),
      CANCEL_PENDING: await countByStatus('CANCEL_PENDING'),
    };
    const unfinishedCount = unfinished.APPROVAL_PENDING + unfinished.APPROVED + unfinished.CANCEL_PENDING;
    const needsAttention = await prisma.order.count({ where: createAttentionFilter(nowMs) });
    return { unfinished, recent: await countRecent(nowMs, unfinishedCount), needsAttention };
  }

  return {
    getSummary,
    findExpired: (nowMs, take) =>
      findWaiting({
        where: { status: 'APPROVAL_PENDING', deadlineAtMs: { lte: nowMs } },
        orderBy: { deadlineAtMs: 'asc' },
        take,
      }),
    // Two queries, since each has an index of its own. Only the second can find a CANCELED order with a late success.
    async findUnanswered(sinceMs) {
      const neverRepeated = await findWaiting({
        where: {
          status: { in: UNFINISHED_STATUSES },
          repeatedAtMs: null,
          statusAtMs: { lte: sinceMs },
          NOT: { status: 'APPROVED', stock: 'committed' },
        },
      });
      return neverRepeated.concat(await findWaiting({ where: { repeatedAtMs: { lte: sinceMs } } }));
    },
    countByStatus,
  };
}
