"""Runs every benchmark, or those named: `python -m scripts.bench [NAME...]`."""

import os
import platform
import subprocess
import sys

BENCHMARKS = {
    "screen": [],
    "pages": [],
    "lan": [],
    "ssh": [],
    "moments": [],
    "load": [],
    "club": [],
    "history": [],
    "review": ["speed"],  # its checks of honesty take ten minutes, and are run apart
    "commands": [],
    "engine_speed": [],
    "strength": ["speed"],  # its win rates take half an hour, and are run apart
}

if unknown := set(sys.argv[1:]) - set(BENCHMARKS):
    sys.exit(f"no benchmark {', '.join(unknown)}; there are {', '.join(BENCHMARKS)}")
print(f"Python {platform.python_version()} on {platform.system()}, {os.cpu_count()} cores\n")
failed = []
for name in sys.argv[1:] or BENCHMARKS:
    print(f"## {name} (load average {os.getloadavg()[0]:.1f})\n", flush=True)
    if subprocess.run([sys.executable, "-m", f"scripts.bench.{name}", *BENCHMARKS[name]]).returncode:
        failed.append(name)
sys.exit(f"failed: {', '.join(failed)}" if failed else 0)
