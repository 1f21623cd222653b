ALTER TABLE "reservations"
    ADD COLUMN "sagaVersion" INTEGER,
    ADD COLUMN "coordination" TEXT;
