-- A row grows with its history. On full pages a new order would take the gap that no finished one fits, move out
-- at its next step, and leave the gap to another: in time, each order would rewrite an old page of its own.
ALTER TABLE "orders" SET (fillfactor = 75);
