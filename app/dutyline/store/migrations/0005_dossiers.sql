CREATE TABLE customers (id text PRIMARY KEY CHECK (id <> ''), language text);
CREATE TABLE customer_phones (phone text PRIMARY KEY, customer text NOT NULL REFERENCES customers ON DELETE CASCADE);
CREATE INDEX ON customer_phones (customer);

CREATE TABLE consignments (
    cmr text NOT NULL CHECK (cmr ~ '^[A-Z0-9]+$'),
    customer text NOT NULL,  -- no foreign key: customers and consignments are imported apart, in either order
    container text CHECK (container ~ '^[A-Z0-9]+$')
);
CREATE INDEX ON consignments (customer);
