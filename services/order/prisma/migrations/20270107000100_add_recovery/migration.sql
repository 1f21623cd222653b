ALTER TABLE "orders"
    ALTER COLUMN "email" DROP NOT NULL,
    ADD COLUMN "paymentToken" TEXT,
    ADD COLUMN "stallCause" TEXT,
    ADD COLUMN "repeatedAtMs" BIGINT;
