CREATE TABLE "Account" (id serial PRIMARY KEY, email text NOT NULL);
