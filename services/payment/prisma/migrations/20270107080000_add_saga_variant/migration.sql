ALTER TABLE "payments"
    ADD COLUMN "sagaVersion" INTEGER,
    ADD COLUMN "coordination" TEXT;
