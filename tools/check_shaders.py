"""Gives each shader to glslangValidator as the game would assemble it, at every quality."""

import re
import subprocess
import sys
from pathlib import Path

SHADERS = Path(__file__).resolve().parents[1] / "shaders"
QUALITIES = ["LOW", "MEDIUM", "HIGH"]


def expand(path: Path, seen: set[Path]) -> str:
    """Pastes each included file in the first time that it is named."""
    if path in seen:
        return ""
    seen.add(path)
    return re.sub(r'^#include "(.+)"', lambda line: expand(SHADERS / line[1], seen), path.read_text("utf-8"),
                  flags=re.MULTILINE)


def is_valid(path: Path, quality: str) -> bool:
    defines = "".join(f"#define {name} {value}\n" for value, name in enumerate(QUALITIES))
    source = f"#version 330 core\n{defines}#define QUALITY {quality}\n{expand(path, set())}"
    result = subprocess.run(["glslangValidator", "--stdin", "-S", path.suffix[1:]], input=source, encoding="utf-8",
                            capture_output=True, check=False)
    if result.returncode != 0:
        print(f"{path.relative_to(SHADERS.parent)} at quality {quality}:\n{result.stdout}{result.stderr}")
    return result.returncode == 0


def main() -> int:
    paths = sorted([*SHADERS.rglob("*.vert"), *SHADERS.rglob("*.frag")])
    results = [is_valid(path, quality) for path in paths for quality in QUALITIES]
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
