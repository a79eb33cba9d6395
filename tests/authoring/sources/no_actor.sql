-- Nobody here could be the one who asks, and no link is declared.
CREATE TABLE stations (station_id INTEGER PRIMARY KEY, name TEXT, latitude REAL);
CREATE TABLE sensors (sensor_id INTEGER PRIMARY KEY, station_id INTEGER, kind TEXT, installed DATE);
CREATE TABLE readings (sensor_id INTEGER, taken TIMESTAMP, value REAL);
