-- For the search by reason. An order that completes has none, and so never pays for this index.
CREATE INDEX IF NOT EXISTS "orders_reason_orderId_idx" ON "orders"("reason", "orderId") WHERE "reason" IS NOT NULL;
