CREATE TABLE "intents" (
    "id" TEXT NOT NULL,
    "sequence" BIGSERIAL NOT NULL,
    "orderId" UUID,
    "createdAtMs" BIGINT NOT NULL,
    "dueAtMs" BIGINT,
    "refundFailedAtMs" BIGINT,
    "state" JSONB NOT NULL,

    CONSTRAINT "intents_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "idempotent_replies" (
    "key" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "reply" JSONB NOT NULL,
    "createdAtMs" BIGINT NOT NULL,

    CONSTRAINT "idempotent_replies_pkey" PRIMARY KEY ("key")
);

CREATE INDEX "intents_createdAtMs_sequence_idx" ON "intents"("createdAtMs", "sequence");
CREATE INDEX "intents_orderId_idx" ON "intents"("orderId");
CREATE INDEX "intents_dueAtMs_idx" ON "intents"("dueAtMs");
CREATE INDEX "intents_refundFailedAtMs_idx" ON "intents"("refundFailedAtMs");
