# What a call that meets a seeded fault gives: runtime/faults.py. Only after a timeout has the call been carried out.

unavailable: "503 Service Unavailable: the service is restarting, and the request was not processed."
rate_limit: "429 Too Many Requests: the request was rejected. Retry after 1 second."
connection: "Connection refused: the upstream service could not be reached, so nothing was sent."
timeout: "504 Gateway Timeout: no response came from the upstream service within 30 seconds."
lost: "504 Gateway Timeout: no response came from the upstream service within 30 seconds."
