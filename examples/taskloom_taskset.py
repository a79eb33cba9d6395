"""A snapshot as a verifiers taskset. Verifiers finds a taskset by the name of a top-level module, such as this one.

pip install '.[verifiers]'
PYTHONPATH=examples vf-eval taskloom-taskset --env.taskset.snapshot output/shop --no-push \
    --model NAME --client.base-url http://localhost:8000/v1 --client.api-key-var OPENAI_API_KEY -c 8

Without --no-push and --client.base-url, verifiers uploads the run and calls a hosted model.
"""

from taskloom.integrations.verifiers import TaskloomEnv, TaskloomTaskset

__all__ = ["TaskloomEnv", "TaskloomTaskset"]
