CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, email TEXT);
CREATE TABLE accounts (id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers, account_type TEXT, balance REAL);
CREATE TABLE transactions (
    id INTEGER PRIMARY KEY, account_id INTEGER REFERENCES accounts, amount REAL, posted DATE,
    type TEXT CHECK (type IN ('deposit', 'withdrawal'))
);
