# PostgreSQL for these tasks, on loopback, with init.sql.gz loaded:
#   export PGHOST=127.0.0.1 PGUSER=taskloom PGDATABASE=taskloom PGPASSWORD=...
#   docker compose -f taskloom_db/compose.yaml up --wait
name: taskloom
services:
  postgres:
    image: postgres:15
    command: [postgres, -c, max_connections=300]  # each app's server holds one
    environment:
      POSTGRES_DB: ${PGDATABASE:-taskloom}
      POSTGRES_USER: ${PGUSER:-taskloom}
      POSTGRES_PASSWORD: ${PGPASSWORD:?choose a password and set PGPASSWORD}
    ports:
      - 127.0.0.1:${PGPORT:-5432}:5432
    volumes:
      - ./init.sql.gz:/docker-entrypoint-initdb.d/init.sql.gz:ro
    healthcheck:
      # Over TCP, because the socket answers while init.sql.gz is still loading.
      test: [CMD, pg_isready, --host, 127.0.0.1]
      interval: 2s
      retries: 300
