-- For MAX_PENDING_ORDERS_PER_CUSTOMER, whose count must not grow with a customer's finished orders.
CREATE INDEX CONCURRENTLY IF NOT EXISTS "orders_pending_customerId_idx" ON "orders"("customerId")
    WHERE "customerId" IS NOT NULL AND "status" IN ('APPROVAL_PENDING', 'CANCEL_PENDING');
