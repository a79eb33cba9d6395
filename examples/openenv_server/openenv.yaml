spec_version: 1
name: taskloom
type: space
runtime: fastapi
app: app:app
port: 8000
