"""See that each platform can install oversix and its extras without a compiler.

Usage: python tools/check_platforms.py   (needs uv)

An installer takes the newest version that the bounds allow, whether or not it has a wheel. So the
versions are chosen first, and then each is asked for as a wheel.
"""

import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1] / "pyproject.toml"
OLDEST = "3.11"
NEWEST = {  # the Python that docs/using.md promises on each
    "x86_64-apple-darwin": "3.13",
    "aarch64-apple-darwin": "3.14",
    "x86_64-pc-windows-msvc": "3.14",
    "x86_64-unknown-linux-gnu": "3.14",
    "aarch64-unknown-linux-gnu": "3.14",
}


def missing_wheel(platform, python):
    """uv's complaint, or nothing if every package has one."""
    resolve = ["uv", "pip", "compile", "--quiet", "--no-header", "--no-annotate"]
    resolve += ["--python-platform", platform, "--python-version", python]
    options = {"capture_output": True, "text": True}
    chosen = subprocess.run([*resolve, PROJECT, "--all-extras"], **options)
    if chosen.returncode:
        return chosen.stderr
    wheels = subprocess.run([*resolve, "--only-binary=:all:", "-"], input=chosen.stdout, **options)
    return wheels.stderr if wheels.returncode else ""


def main():
    pairs = [(name, python) for name, newest in NEWEST.items() for python in (OLDEST, newest)]
    faults = [f"{pair}: {why}" for pair in pairs if (why := missing_wheel(*pair))]
    if faults:
        sys.exit("\n".join(faults))
    print(f"Every package has a wheel on {len(pairs)} pairs of platform and Python.")


if __name__ == "__main__":
    main()
