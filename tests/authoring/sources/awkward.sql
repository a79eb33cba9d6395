-- Composite keys, a self-reference, a cycle, nullable links, a view, odd names, unknown types and an empty table (files).
CREATE TABLE "Client List" (
    "client#" INTEGER PRIMARY KEY, "First Name" TEXT, "Last Name" TEXT, "E-Mail" TEXT UNIQUE, password_hash TEXT,
    "class" TEXT CHECK ("class" IN ('gold', 'silver', 'NO', '007')), referred_by INTEGER REFERENCES "Client List",
    favourite_order INTEGER REFERENCES "order", photo BLOB, salary NUMERIC
);
CREATE TABLE "order" (
    id INTEGER PRIMARY KEY, "client#" INTEGER REFERENCES "Client List", "from" TEXT, "index" INTEGER, placed DATETIME,
    status TEXT CHECK (status IN ('pending', 'shipped', 'cancelled')), "{{ 7*7 }}" TEXT, shape GEOMETRY, total REAL
);
CREATE TABLE part (maker TEXT, model TEXT, part_name TEXT, "größe" INTEGER, price NUMERIC, PRIMARY KEY (maker, model));
CREATE TABLE order_line (
    order_id INTEGER REFERENCES "order", line_no INTEGER, maker TEXT, model TEXT, qty INTEGER,
    PRIMARY KEY (order_id, line_no), FOREIGN KEY (maker, model) REFERENCES part (maker, model)
);
CREATE TABLE profile (client_id INTEGER PRIMARY KEY REFERENCES "Client List", bio TEXT, is_public INTEGER);
CREATE TABLE payment (id INTEGER PRIMARY KEY, order_id INTEGER REFERENCES "order", client_id INTEGER REFERENCES "Client List", amount NUMERIC);
CREATE TABLE "2024 import; DROP TABLE ""x""" ("lambda" TEXT, "Lambda " TEXT, "名前" TEXT, "" TEXT, "today" DATE);
CREATE TABLE files (id INTEGER PRIMARY KEY, name TEXT, gone INTEGER REFERENCES nowhere);
CREATE VIEW big_orders AS SELECT * FROM "order" WHERE total > 100;

WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 50)
INSERT INTO "Client List" SELECT i, 'Zebulon' || char(97 + i % 26) || substr('x', 1, i / 26), 'Quaggaworth', 'zq' || i || '@private.test', 'hunter2',
    CASE i % 2 WHEN 0 THEN 'gold' ELSE 'silver' END, nullif(i / 2, 0), CASE WHEN i % 3 = 0 THEN i END, x'00ff', 41237 + i * 113 FROM n;
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 90)
INSERT INTO "order" SELECT i, CASE WHEN i % 5 THEN 1 + i % 50 END, CASE i % 2 WHEN 0 THEN 'Mary Quaggaworth' ELSE 'John Quaggaworth' END, i % 7,
    datetime('2020-01-01', '+' || (i * 31) || ' hours'), 'pending', CASE i % 2 WHEN 0 THEN '{{ x }}' ELSE 'it''s: #1' END, NULL, i * 2.5 FROM n;
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 12)
INSERT INTO part SELECT 'maker' || (i % 2), 'M' || i, 'Sprocketoid ' || i, i, i * 1.25 FROM n;
INSERT INTO order_line SELECT o.id, p."größe", p.maker, p.model, 1 + o.id % 4 FROM "order" o JOIN part p ON p."größe" <= 2;
INSERT INTO payment SELECT id, id, coalesce("client#", 1), total FROM "order" WHERE id <= 20;
INSERT INTO profile SELECT "client#", 'Hello', "client#" % 2 FROM "Client List";
INSERT INTO "2024 import; DROP TABLE ""x""" VALUES ('a', 'b', 'c', 'd', '2024-01-01');
