CREATE TABLE products (
  sku text PRIMARY KEY,
  price_cents bigint NOT NULL,
  stocked bigint NOT NULL,
  available bigint NOT NULL,
  held bigint NOT NULL DEFAULT 0,
  sold bigint NOT NULL DEFAULT 0,
  CHECK (available >= 0 AND held >= 0 AND sold >= 0 AND available + held + sold = stocked)
) WITH (fillfactor = 70);

CREATE TABLE orders (
  id uuid PRIMARY KEY,
  email text NOT NULL,
  items jsonb NOT NULL,
  total_cents bigint NOT NULL,
  status text NOT NULL
);
