"""Every benchmark, one after another. It takes most of an hour, on a machine left alone.

Usage: python benchmarks/run.py
"""

import subprocess
import sys
from pathlib import Path

BENCHMARKS = [
    "pages.py",
    "static_site.py",
    "table.py",
    "classroom.py",
    "solver.py",
    "coach.py",
    "maxims.py",
    "bridge.py calls",
    "bridge.py contracts",
    "bridge.py play",
    "boards.py",
]

if __name__ == "__main__":
    failed = []
    for benchmark in BENCHMARKS:
        print(f"\n## {benchmark}\n", flush=True)
        if subprocess.run(
            [sys.executable, *benchmark.split()], cwd=Path(__file__).parent
        ).returncode:
            failed.append(benchmark)
    sys.exit(f"These did not finish: {', '.join(failed)}" if failed else 0)
