-- No query filters on JSON, and sorting it is most of the cost of an ANALYZE.
ALTER TABLE "payments" ALTER "history" SET STATISTICS 0;
