ALTER TABLE "payments" ADD COLUMN "intentId" TEXT, ADD COLUMN "pendingAction" TEXT, ADD COLUMN "failedRefunds" INTEGER;
