ALTER TABLE "orders" ADD COLUMN "mailTransport" TEXT;
