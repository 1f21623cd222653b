-- For the operators' search in any letter case. Without ICU, PostgreSQL can lower only ASCII in every locale, so each
-- run of other characters is indexed as a space, and the service compares those.
CREATE INDEX CONCURRENTLY IF NOT EXISTS "orders_email_idx" ON "orders"(lower(regexp_replace("email" COLLATE "C", '[^ -~]+', ' ', 'g')));
