-- An appointment belongs to a pet, which belongs to whoever asks.
CREATE TABLE owners (id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, telephone TEXT);
CREATE TABLE pets (id INTEGER PRIMARY KEY, owner_id INTEGER REFERENCES owners, name TEXT, birth_date DATE);
CREATE TABLE vets (id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT);
CREATE TABLE appointments (
    id INTEGER PRIMARY KEY, pet_id INTEGER REFERENCES pets, vet_id INTEGER REFERENCES vets, starts_at DATETIME, ends_at DATETIME
);
