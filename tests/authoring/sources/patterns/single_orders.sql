-- An order is for one product, which is only a column.
CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, email TEXT);
CREATE TABLE orders (
    id INTEGER PRIMARY KEY, customer_id INTEGER, product TEXT, quantity INTEGER, amount REAL, created_at DATETIME,
    status TEXT CHECK (status IN ('NEW', 'IN PROCESS', 'SHIPPED', 'VOID'))
);
