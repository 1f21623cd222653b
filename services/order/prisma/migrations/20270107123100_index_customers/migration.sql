-- For a customer's list of orders. An anonymous order never pays for this index.
CREATE INDEX CONCURRENTLY IF NOT EXISTS "orders_customerId_orderId_idx" ON "orders"("customerId", "orderId") WHERE "customerId" IS NOT NULL;
