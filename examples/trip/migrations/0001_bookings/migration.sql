CREATE TABLE bookings (
  "tripId" uuid PRIMARY KEY, destination text NOT NULL, status text NOT NULL,
  "sagaVersion" integer, coordination text, history jsonb NOT NULL, traceparent text, tracestate text
);
