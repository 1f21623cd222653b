-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "public";

-- CreateTable
CREATE TABLE "orders" (
    "orderId" UUID NOT NULL,
    "idempotencyKey" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "items" JSONB NOT NULL,
    "quoteCents" BIGINT,
    "maxTotalCents" BIGINT,
    "totalCents" BIGINT,
    "status" TEXT NOT NULL,
    "reason" TEXT,
    "stock" TEXT NOT NULL,
    "payment" TEXT NOT NULL,
    "mail" TEXT NOT NULL,
    "mailFailures" INTEGER NOT NULL,
    "createdAtMs" BIGINT NOT NULL,
    "deadlineAtMs" BIGINT NOT NULL,
    "statusAtMs" BIGINT NOT NULL,
    "completedAtMs" BIGINT,
    "history" JSONB NOT NULL,
    "traceparent" TEXT,

    CONSTRAINT "orders_pkey" PRIMARY KEY ("orderId")
);

-- CreateIndex
CREATE UNIQUE INDEX "orders_idempotencyKey_key" ON "orders"("idempotencyKey");

-- CreateIndex
CREATE INDEX "orders_status_orderId_idx" ON "orders"("status", "orderId");

-- Each order leaves dead entries among the pending ones in the status index, which is scanned often.
ALTER TABLE "orders" SET (autovacuum_vacuum_scale_factor = 0.05, autovacuum_vacuum_threshold = 50000);
