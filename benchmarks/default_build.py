"""The CPU time and peak memory of a bare `taskloom generate`: python benchmarks/default_build.py [OPTION ...]

Both count the command's worker processes too. It exits with 1 if either is over its budget. The other build that has
a budget is `--invent 200 --kind conversation --train 4000 --eval 400`.
"""

import resource
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import psutil

CPU_SECONDS, MEGABYTES = (240, 1024) if "--invent" in sys.argv else (60, 600)


def resident_bytes(process):
    """Of a process and its descendants together."""
    total = 0
    with suppress(psutil.NoSuchProcess):
        for one in (process, *process.children(recursive=True)):
            total += one.memory_info().rss
    return total


def main():
    peak = 0
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "taskloom", "generate", "--out", str(Path(folder) / "out"), *sys.argv[1:]]
        build = psutil.Popen(command, stdout=subprocess.DEVNULL)
        while build.poll() is None:
            peak = max(peak, resident_bytes(build))
            with suppress(subprocess.TimeoutExpired, psutil.TimeoutExpired):
                build.wait(0.1)
    if build.returncode:
        sys.exit(f"the build failed with status {build.returncode}")
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = usage.ru_utime + usage.ru_stime
    largest = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)  # of one process, which sampling may miss
    megabytes = max(peak, largest) / 2**20
    print(f"CPU          {seconds:6.1f} s   of {CPU_SECONDS}")
    print(f"Peak memory  {megabytes:6.0f} MB  of {MEGABYTES}")
    sys.exit(seconds > CPU_SECONDS or megabytes > MEGABYTES)


if __name__ == "__main__":
    main()
