-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "public";

-- CreateEnum
CREATE TYPE "ChargeOutcome" AS ENUM ('captured', 'declined', 'barred', 'voided');

-- CreateTable
CREATE TABLE "charges" (
    "key" TEXT NOT NULL,
    "orderId" UUID NOT NULL,
    "outcome" "ChargeOutcome" NOT NULL,
    "amountCents" BIGINT NOT NULL,
    "refunded" BOOLEAN NOT NULL DEFAULT false,
    "requests" INTEGER NOT NULL DEFAULT 1,

    CONSTRAINT "charges_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "mails" (
    "key" TEXT NOT NULL,
    "orderId" UUID NOT NULL,
    "refused" BOOLEAN NOT NULL,

    CONSTRAINT "mails_pkey" PRIMARY KEY ("key")
);

-- CreateIndex
CREATE INDEX "charges_orderId_idx" ON "charges"("orderId");

-- CreateIndex
CREATE INDEX "mails_orderId_idx" ON "mails"("orderId");
