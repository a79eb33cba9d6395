services:
  main:
    depends_on:
      tools:
        condition: service_healthy
  tools:
    build:
      context: ./tools
    init: true
    healthcheck:
      test: [CMD, python, -c, "import socket; socket.create_connection(('127.0.0.1', 8000))"]
      interval: 2s
      timeout: 5s
      retries: 90
