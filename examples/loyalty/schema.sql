CREATE TABLE "Award" (id serial PRIMARY KEY, "orderId" uuid NOT NULL, points integer NOT NULL);
