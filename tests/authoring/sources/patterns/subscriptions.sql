CREATE TABLE users (id INTEGER PRIMARY KEY, name TEXT, email TEXT);
CREATE TABLE plans (id INTEGER PRIMARY KEY, name TEXT, monthly_price REAL);
CREATE TABLE subscriptions (
    id INTEGER PRIMARY KEY, user_id INTEGER UNIQUE REFERENCES users, plan_id INTEGER REFERENCES plans, start_date DATE, end_date DATE,
    is_active BOOLEAN
);
CREATE TABLE invoices (id INTEGER PRIMARY KEY, subscription_id INTEGER REFERENCES subscriptions, amount REAL, issued_on DATE);
