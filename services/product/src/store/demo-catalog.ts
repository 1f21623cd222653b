import type { PrismaClient } from '../generated/client.ts';

const DEMO_PRODUCTS = [
  { sku: 'MUG', name: 'Enamel mug', priceCents: 1_200, stocked: 1_000_000 },
  { sku: 'NEEDLES', name: 'Set of sewing needles', priceCents: 450, stocked: 1_000_000 },
  { sku: 'THREAD', name: 'Spool of linen thread', priceCents: 380, stocked: 1_000_000 },
  { sku: 'TOTE', name: 'Canvas tote bag', priceCents: 1_900, stocked: 1_000_000 },
  { sku: 'QUILT', name: 'Patchwork quilt (only a few)', priceCents: 24_000, stocked: 3 },
];

/** Inserts the demo products. An existing product is not changed. */
export async function seedDemoCatalog(prisma: PrismaClient): Promise<void> {
  const data = DEMO_PRODUCTS.map((product) => ({ ...product, available: product.stocked }));
  await prisma.product.createMany({ data, skipDuplicates: true });
}
