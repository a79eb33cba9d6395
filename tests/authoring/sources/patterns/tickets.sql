-- The statuses have a table of their own, and a ticket links to two users.
CREATE TABLE users (id INTEGER PRIMARY KEY, name TEXT, email TEXT);
CREATE TABLE ticket_statuses (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE teams (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE tickets (
    id INTEGER PRIMARY KEY, assignee_id INTEGER REFERENCES users, requester_id INTEGER REFERENCES users, subject TEXT,
    team_id INTEGER REFERENCES teams, status_id INTEGER REFERENCES ticket_statuses, priority INTEGER, created_at DATETIME,
    resolved_at DATETIME
);
CREATE TABLE comments (id INTEGER PRIMARY KEY, ticket_id INTEGER REFERENCES tickets, body TEXT, created_at DATETIME);
INSERT INTO ticket_statuses (name) VALUES ('New'), ('In Progress'), ('Solved');
