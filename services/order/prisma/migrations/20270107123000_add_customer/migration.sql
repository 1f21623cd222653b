ALTER TABLE "orders" ADD COLUMN "customerId" TEXT;
