ALTER TABLE "payments" ADD COLUMN "customerId" TEXT;
