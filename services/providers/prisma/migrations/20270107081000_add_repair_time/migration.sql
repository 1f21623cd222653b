ALTER TABLE "charges" ADD COLUMN "repairedAtMs" BIGINT;
