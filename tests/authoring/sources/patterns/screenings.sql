-- A session that has no name of its own.
CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, email TEXT);
CREATE TABLE movies (id INTEGER PRIMARY KEY, title TEXT, genre TEXT);
CREATE TABLE screenings (id INTEGER PRIMARY KEY, movie_id INTEGER REFERENCES movies, starts_at DATETIME, price REAL);
CREATE TABLE reservations (id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers, screening_id INTEGER REFERENCES screenings, seats INTEGER);
