"""Starts this task's episode afresh: on PostgreSQL if PGHOST is set, else on SQLite beside the workspace."""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--agent_workspace", required=True)
    parser.add_argument("--launch_time", help="ignored: the task has a clock of its own")
    workspace = os.path.abspath(parser.parse_args().agent_workspace)

    taskloom = shutil.which(os.environ.get("TASKLOOM") or "taskloom")
    if not taskloom:
        print("error: taskloom was not found; put it on PATH, or set TASKLOOM to its path", file=sys.stderr)
        return 2
    task = Path(__file__).resolve().parents[1]
    start = ["episode", "start", task, "--dir", f"{workspace}.taskloom", "--workspace", workspace, "--force"]
    return subprocess.run([taskloom, *start], stdout=subprocess.DEVNULL).returncode


if __name__ == "__main__":
    sys.exit(main())
