CREATE SCHEMA site;
CREATE TYPE visit_status AS ENUM ('booked', 'seen', 'cancelled');
CREATE TABLE "Patient" (id serial PRIMARY KEY, full_name text, email text UNIQUE, tags text[], extra jsonb);
CREATE TABLE site.room (floor int, door int, name text, PRIMARY KEY (floor, door));
CREATE TABLE visit (
    id uuid, patient_id int REFERENCES "Patient", floor int, door int, starts timestamptz, fee money,
    status visit_status, urgency varchar(10) CHECK (urgency IN ('routine', 'soon', 'urgent')),
    FOREIGN KEY (floor, door) REFERENCES site.room
) PARTITION BY LIST (status);
CREATE TABLE visit_rest PARTITION OF visit DEFAULT;
CREATE VIEW busy AS SELECT floor, count(*) FROM visit GROUP BY floor;
INSERT INTO "Patient" (full_name, email) SELECT 'Ann Quaggaworth ' || i, i || '@private.test' FROM generate_series(1, 20) i;
INSERT INTO site.room SELECT i / 4, i % 4, 'Room ' || i FROM generate_series(0, 7) i;
INSERT INTO visit SELECT md5(i::text)::uuid, 1 + i % 20, i % 2, i % 4, timestamptz '2024-01-01 09:30+00' + i * interval '1 day',
    (20 + i)::numeric::money, 'seen', 'routine' FROM generate_series(1, 60) i;
