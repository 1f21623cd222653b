ALTER TABLE "payments" ADD COLUMN "tracestate" TEXT;
