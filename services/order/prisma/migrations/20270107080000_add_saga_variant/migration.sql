ALTER TABLE "orders"
    ADD COLUMN "sagaVersion" INTEGER,
    ADD COLUMN "coordination" TEXT,
    ADD COLUMN "addedSteps" JSONB;
