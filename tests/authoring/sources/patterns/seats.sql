CREATE TABLE passengers (id INTEGER PRIMARY KEY, full_name TEXT, email TEXT);
CREATE TABLE airports (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE flights (
    id INTEGER PRIMARY KEY, flight_no TEXT, origin_id INTEGER REFERENCES airports, destination_id INTEGER REFERENCES airports,
    departure_time DATETIME, arrival_time DATETIME, capacity INTEGER, status TEXT, fare REAL
);
CREATE TABLE bookings (
    id INTEGER PRIMARY KEY, passenger_id INTEGER REFERENCES passengers, flight_id INTEGER REFERENCES flights, booked_at DATETIME,
    amount REAL
);
