"""Runs clang-tidy on every source file of the project: tidy.py BUILD_FOLDER.

Most of clang-tidy's time goes on library headers, so the folder is best configured as a unity build. Version 22 only
parses those, and so takes a third of the time of version 19.

Sources that the build leaves out, such as the fuzzers and the outside projects, are checked with the include paths of
all the rest.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TIDY = ["clang-tidy-22", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", "--extra-arg=-Wno-unknown-warning-option"]


def sources_in(unit: Path) -> set[Path]:
    """The project's source files that a translation unit is or includes."""
    included = re.findall(r'^#include "(.*\.cpp)"', unit.read_text(encoding="utf-8"), re.MULTILINE)
    return {Path(name).resolve() for name in included} | {unit.resolve()}


def check(command: list[str]) -> bool:
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout + result.stderr, flush=True)
    return result.returncode == 0


def main(build: Path) -> int:
    ours = {path for folder in ("framework", "modules", "demo", "tests") for path in (ROOT / folder).rglob("*.cpp")}
    entries: list[dict[str, str]] = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    files = [Path(entry["file"]) for entry in entries]
    units = {file: ours & sources_in(file) for file in files if file.exists()}
    flags = {word for entry in entries for word in shlex.split(entry["command"]) if word.startswith("-I")}

    # The largest go first, so that no core is left alone with one at the end.
    in_order = sorted(units, key=lambda unit: -sum(path.stat().st_size for path in units[unit]))
    in_build = ["--checks=-bugprone-suspicious-include", "-p", str(build)]
    commands = [[*TIDY, *in_build, str(unit)] for unit in in_order if units[unit]]
    left_out = sorted(ours.difference(*units.values()))
    commands += [[*TIDY, str(path), "--", "-std=c++20", '-DFLIPBOOK_READER=""', *sorted(flags)] for path in left_out]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failed = list(pool.map(check, commands)).count(False)
    print(f"clang-tidy: {len(ours)} source files in {len(commands)} units, of which {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
