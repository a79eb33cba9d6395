CREATE TABLE employees (id INTEGER PRIMARY KEY, name TEXT, email TEXT);
CREATE TABLE warehouses (id INTEGER PRIMARY KEY, name TEXT, manager_id INTEGER REFERENCES employees);
CREATE TABLE parts (id INTEGER PRIMARY KEY, name TEXT, unit_cost REAL);
CREATE TABLE stock_levels (part_id INTEGER REFERENCES parts, warehouse_id INTEGER REFERENCES warehouses, quantity INTEGER);
