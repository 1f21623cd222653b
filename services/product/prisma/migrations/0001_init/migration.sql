-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "public";

-- CreateEnum
CREATE TYPE "ReservationStatus" AS ENUM ('HELD', 'COMMITTED', 'RELEASED', 'REJECTED');

-- CreateTable
CREATE TABLE "products" (
    "sku" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "priceCents" BIGINT NOT NULL,
    "stocked" BIGINT NOT NULL,
    "available" BIGINT NOT NULL,
    "held" BIGINT NOT NULL DEFAULT 0,
    "sold" BIGINT NOT NULL DEFAULT 0,

    CONSTRAINT "products_pkey" PRIMARY KEY ("sku")
);

-- CreateTable
CREATE TABLE "restocks" (
    "idempotencyKey" TEXT NOT NULL,
    "sku" TEXT NOT NULL,
    "quantity" BIGINT NOT NULL,

    CONSTRAINT "restocks_pkey" PRIMARY KEY ("idempotencyKey")
);

-- CreateTable
CREATE TABLE "reservations" (
    "orderId" UUID NOT NULL,
    "status" "ReservationStatus" NOT NULL,
    "items" JSONB NOT NULL,
    "history" JSONB NOT NULL,
    "traceparent" TEXT,

    CONSTRAINT "reservations_pkey" PRIMARY KEY ("orderId")
);

-- Whatever the code does, no unit appears or goes missing.
ALTER TABLE "products" ADD CONSTRAINT "products_add_up"
    CHECK ("available" >= 0 AND "held" >= 0 AND "sold" >= 0 AND "available" + "held" + "sold" = "stocked");

-- Room on each page for a row's next version, so that an update touches no index.
ALTER TABLE "products" SET (fillfactor = 70);
