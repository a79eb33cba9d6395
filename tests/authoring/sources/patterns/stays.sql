CREATE TABLE guests (id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, email TEXT);
CREATE TABLE rooms (id INTEGER PRIMARY KEY, room_number TEXT, room_type TEXT, price_per_night REAL);
CREATE TABLE reservations (
    id INTEGER PRIMARY KEY, guest_id INTEGER REFERENCES guests, room_id INTEGER REFERENCES rooms, check_in DATE, check_out DATE,
    adults INTEGER, total_price REAL, created_at DATETIME
);
