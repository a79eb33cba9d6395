-- Companies buy. There is no status, one table is empty, and the staff have extensions.
CREATE TABLE client (id INTEGER PRIMARY KEY, company_name TEXT, contact_name TEXT, address TEXT, phone TEXT);
CREATE TABLE employee (id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, extension INTEGER, badge INTEGER, joined_in INTEGER);
CREATE TABLE article (id INTEGER PRIMARY KEY, name TEXT, list_price REAL, units_in_stock INTEGER);
CREATE TABLE invoice (
    id INTEGER PRIMARY KEY, client_id INTEGER REFERENCES client, employee_id INTEGER REFERENCES employee, invoice_date DATE,
    shipped_date DATE, ship_address TEXT, total REAL, last_update DATETIME
);
CREATE TABLE invoice_row (invoice_id INTEGER REFERENCES invoice, article_id INTEGER REFERENCES article, unit_price REAL, qty INTEGER);
CREATE TABLE payment (id INTEGER PRIMARY KEY, invoice_id INTEGER REFERENCES invoice, amount REAL, paid_on DATE);
CREATE TABLE client_segment (client_id INTEGER REFERENCES client, segment TEXT);

CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 8) SELECT i FROM n;
INSERT INTO client SELECT i, 'Firm ' || i, 'Person ' || i, i || ' Some Road', '555-010' || i FROM n;
INSERT INTO employee SELECT i, 'Given', 'Family', 400 + i, 70000 + 37 * i, 2000 + i % 3 FROM n;
INSERT INTO article SELECT i, 'Thing ' || i, 4.5 * i, 12 * i FROM n;
INSERT INTO invoice SELECT i, i, i, '2024-01-0' || i, '2024-01-1' || i, 'Elsewhere', 9.5, '2024-02-01 10:00' FROM n;
INSERT INTO invoice_row SELECT i, 9 - i, 1.25, i FROM n;
INSERT INTO payment SELECT i, i, 3.5 * i, '2024-03-0' || i FROM n;
