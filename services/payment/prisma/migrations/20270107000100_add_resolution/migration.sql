ALTER TABLE "payments" ADD COLUMN "stallCause" TEXT, ADD COLUMN "settledManually" BOOLEAN;
