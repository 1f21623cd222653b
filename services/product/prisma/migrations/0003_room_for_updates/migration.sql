-- A row grows with its history. Without room to do so in place, new rows keep passing through the gaps of old pages.
ALTER TABLE "reservations" SET (fillfactor = 85);
