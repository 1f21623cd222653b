-- An order that gets its answers in time is never repeated, and so never pays for this index.
CREATE INDEX CONCURRENTLY IF NOT EXISTS "orders_repeatedAtMs_idx" ON "orders"("repeatedAtMs") WHERE "repeatedAtMs" IS NOT NULL;
