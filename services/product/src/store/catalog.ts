import type { ProductRequest, ProductView, Recommendations } from '@backstitch/contracts';
import type { Clock } from '@backstitch/runtime';
import type { PrismaClient, Product } from '../generated/client.ts';

export type Offer = Recommendations['items'][number];

type AdjustmentOutcome = 'applied' | 'replayed' | 'key reused' | 'too few units';

export interface Catalog {
  findProduct(sku: string): Promise<ProductView | undefined>;
  listProducts(after: string | undefined, limit: number): Promise<ProductView[]>;
  /** Returns the offers in the sequence of `skus`, omitting unknown SKUs. */
  findOffers(skus: string[]): Promise<Offer[]>;
  listBestSellers(count: number): Promise<Offer[]>;
  upsertProduct(sku: string, request: ProductRequest): Promise<ProductView>;
  /** Adds `quantity` available units, or removes them if it is negative, once for each `idempotencyKey`. */
  adjustStock(idempotencyKey: string, sku: string, quantity: number): Promise<AdjustmentOutcome>;
}

function toOffer({ sku, name, priceCents }: Product): Offer {
  return { sku, name, priceCents: Number(priceCents) };
}

function toProductView(product: Product): ProductView {
  const { available, held, sold } = product;
  return { ...toOffer(product), available: Number(available), held: Number(held), sold: Number(sold) };
}

export function createCatalog(prisma: PrismaClient, clock: Clock): Catalog {
  const { product: products } = prisma;
  return {
    async findProduct(sku) {
      const product = await products.findUnique({ where: { sku } });
      return product === null ? undefined : toProductView(product);
    },

    listProducts: async (after, take) =>
      (await products.findMany({ where: { sku: { gt: after } }, orderBy: { sku: 'asc' }, take })).map(
        toProductView,
      ),

    async findOffers(skus) {
      // Order batches its quotes into this read. The typed `in` would prepare a statement for each length of `skus`.
      const rows = await prisma.$queryRaw<Product[]>`
        SELECT sku, name, "priceCents" FROM products WHERE sku = ANY (${skus}::text[])`;
      const offersBySku = new Map(rows.map((product) => [product.sku, toOffer(product)]));
      return skus.flatMap((sku) => offersBySku.get(sku) ?? []);
    },

    listBestSellers: async (take) =>
      (await products.findMany({ orderBy: [{ sold: 'desc' }, { sku: 'asc' }], take })).map(toOffer),

    async upsertProduct(sku, { name, priceCents, initialStock }) {
      const [, product] = await prisma.$transaction([
        products.updateMany({
          where: { sku, priceCents: { lt: priceCents } },
          data: { priceRaisedAtMs: clock.now() },
        }),
        products.upsert({
          where: { sku },
          create: { sku, name, priceCents, stocked: initialStock, available: initialStock },
          update: { name, priceCents },
        }),
      ]);
      return toProductView(product);
    },

    adjustStock: (idempotencyKey, sku, quantity) =>
      prisma.$transaction(async (tx) => {
        const inserted = await tx.restock.createMany({
          data: { idempotencyKey, sku, quantity },
          skipDuplicates: true,
        });
        if (inserted.count === 0) {
          const existing = await tx.restock.findUniqueOrThrow({ where: { idempotencyKey } });
          return existing.sku === sku && Number(existing.quantity) === quantity ? 'replayed' : 'key reused';
        }
        const updated = await tx.product.updateMany({
          where: { sku, available: { gte: -quantity } },
          data: { stocked: { increment: quantity }, available: { increment: quantity } },
        });
        if (updated.count > 0) return 'applied';
        // A refused adjustment does not use up its key.
        await tx.restock.delete({ where: { idempotencyKey } });
        return 'too few units';
      }),
  };
}
