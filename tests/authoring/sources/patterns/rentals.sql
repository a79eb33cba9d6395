-- What is lent is a copy, and what people ask for is a book.
CREATE TABLE members (id INTEGER PRIMARY KEY, name TEXT, email TEXT);
CREATE TABLE books (id INTEGER PRIMARY KEY, title TEXT, genre TEXT, published_year INTEGER);
CREATE TABLE copies (id INTEGER PRIMARY KEY, book_id INTEGER REFERENCES books, barcode TEXT);
CREATE TABLE loans (
    id INTEGER PRIMARY KEY, member_id INTEGER REFERENCES members, copy_id INTEGER REFERENCES copies, date_out DATE,
    due_date DATE, returned_date DATE, fine REAL
);
