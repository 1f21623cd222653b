ALTER TABLE "reservations" ADD COLUMN "tracestate" TEXT;
