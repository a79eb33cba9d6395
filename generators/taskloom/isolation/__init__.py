"""Worker processes for work whose cost an agent chooses: its SQL queries and its files.

A worker has its own memory and CPU limits, so a job that runs away, or crashes a native library, ends only itself.
"""

from taskloom.isolation.pool import WorkerError, run_isolated

__all__ = ["WorkerError", "run_isolated"]
