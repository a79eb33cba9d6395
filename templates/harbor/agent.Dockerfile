FROM python:3.12-slim
COPY call-tool /usr/local/bin/call-tool
RUN chmod +x /usr/local/bin/call-tool
WORKDIR /app
