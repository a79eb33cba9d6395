"""Evaluate a model on a snapshot with Inspect AI.

pip install '.[inspect]'
inspect eval examples/inspect_eval.py -T snapshot=$PWD/output/shop --model openai/gpt-5
"""

from inspect_ai import Task, task

from taskloom.integrations.inspect_ai import inspect_task


@task
def taskloom_eval(snapshot: str, split: str = "eval", kind: str | None = None) -> Task:
    return inspect_task(snapshot, split=split, kind=kind)
