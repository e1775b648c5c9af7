"""Counts the cases inside the programs of Meson's latest test run, and says why any were skipped.

Usage: summarise_tests.py BUILD/meson-logs
"""

import json
import re
import sys
from pathlib import Path

# As cmocka and unittest print them.
PASSED = re.compile(r"^\[ +OK \]| \.\.\. ok$", re.MULTILINE)
UNRUN = re.compile(r"^\[ RUN +\] (\w+)\n(.*)\n\[ +SKIPPED", re.MULTILINE)
FAILED = re.compile(r"^\[ +ERROR +\]|^(?:FAIL|ERROR): ", re.MULTILINE)
SKIPPED = re.compile(r"^(test_\w+) .*(?:\n(?!test_).*)? \.\.\. skipped (.*)$", re.MULTILINE)


def main() -> None:
    logs = Path(sys.argv[1]).glob("tests*.json")
    latest = max(logs, key=lambda path: path.stat().st_mtime)
    passed = failed = 0
    skips: list[str] = []
    for line in latest.read_text(encoding="utf-8").splitlines():
        program = json.loads(line)
        output = program["stdout"] + program.get("stderr", "")
        passed += len(PASSED.findall(output))
        cases = [
            f"{name}: {reason}" for name, reason in SKIPPED.findall(output) + UNRUN.findall(output)
        ]
        if program["result"] == "SKIP" and not cases:
            cases = [f"{program['name']}: {output.strip()}"]
        elif program["result"] not in ("OK", "SKIP"):
            failed += max(1, len(FAILED.findall(output)))
        skips += cases
    for skip in skips:
        print("skipped", skip)
    print(f"{passed} passed, {failed} failed, {len(skips)} skipped")


if __name__ == "__main__":
    main()
