-- No query filters on JSON, and sorting it is most of the cost of an ANALYZE.
ALTER TABLE "reservations" ALTER "history" SET STATISTICS 0, ALTER "items" SET STATISTICS 0;
