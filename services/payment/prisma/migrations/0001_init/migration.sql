-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "public";

-- CreateEnum
CREATE TYPE "PaymentStatus" AS ENUM ('CHARGING', 'CAPTURED', 'DECLINED', 'REVERSING', 'REVERSED');

-- CreateTable
CREATE TABLE "payments" (
    "orderId" UUID NOT NULL,
    "status" "PaymentStatus" NOT NULL,
    "reason" TEXT,
    "amountCents" BIGINT NOT NULL,
    "refundedCents" BIGINT NOT NULL,
    "possiblySent" BOOLEAN NOT NULL,
    "failedAttempts" INTEGER NOT NULL,
    "deadlineAtMs" BIGINT NOT NULL,
    "statusAtMs" BIGINT NOT NULL,
    "history" JSONB NOT NULL,
    "traceparent" TEXT,

    CONSTRAINT "payments_pkey" PRIMARY KEY ("orderId")
);
