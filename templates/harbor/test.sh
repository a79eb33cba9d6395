#!/bin/sh
exec python -m taskloom.integrations.harbor grade /taskloom/tasks/own/task /taskloom/calls.jsonl /logs/verifier
