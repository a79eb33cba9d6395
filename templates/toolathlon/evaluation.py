"""Grades the episode once and ends it. Exits with 0 for a pass, 1 for a fail, 2 for a faulty set-up."""

import argparse
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--agent_workspace", required=True)
    for unused in ("--groundtruth_workspace", "--res_log_file", "--launch_time"):
        parser.add_argument(unused, help="ignored")
    workspace = os.path.abspath(parser.parse_args().agent_workspace)

    taskloom = shutil.which(os.environ.get("TASKLOOM") or "taskloom")
    if not taskloom:
        print("error: taskloom was not found; put it on PATH, or set TASKLOOM to its path", file=sys.stderr)
        return 2
    task = json.loads(Path(__file__).with_name("criteria.json").read_bytes())["task"]
    grade = ["episode", "grade", "--dir", f"{workspace}.taskloom", "--task", task, "--final"]
    return subprocess.run([taskloom, *grade]).returncode


if __name__ == "__main__":
    sys.exit(main())
