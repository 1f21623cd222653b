ALTER TABLE "orders" ADD COLUMN "tracestate" TEXT;
