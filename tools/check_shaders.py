"""Gives each shader to glslangValidator as the game would assemble it, at every quality and for WebGL too."""

import re
import subprocess
import sys
from pathlib import Path

SHADERS = Path(__file__).resolve().parents[1] / "shaders"
QUALITIES = ["LOW", "MEDIUM", "HIGH"]
# As in client/gl/dialect_*.c. WebGL's is the stricter: for one thing, it never takes an int for a float.
PREAMBLES = {
    "OpenGL": "#version 330 core\n",
    "WebGL": "#version 300 es\nprecision highp float;\nprecision highp sampler2DShadow;\n#define noperspective\n",
}
# The initialisers that client/gl/uniform_defaults.c takes out for WebGL.
INITIALISER = re.compile(r"^(uniform (?:float|vec[234]) \w+) = (?:vec[234])?[-\d.,() ]+;", re.MULTILINE)


def expand(path: Path, seen: set[Path]) -> str:
    """Pastes each included file in the first time that it is named."""
    if path in seen:
        return ""
    seen.add(path)
    return re.sub(r'^#include "(.+)"', lambda line: expand(SHADERS / line[1], seen), path.read_text("utf-8"),
                  flags=re.MULTILINE)


def is_valid(path: Path, quality: str, dialect: str, textured: bool) -> bool:
    defines = "".join(f"#define {name} {value}\n" for value, name in enumerate(QUALITIES))
    defines += "#define TEXTURED\n" if textured else ""
    source = f"{PREAMBLES[dialect]}{defines}#define QUALITY {quality}\n{expand(path, set())}"
    if dialect == "WebGL":
        source = INITIALISER.sub(r"\1;", source)
    result = subprocess.run(["glslangValidator", "--stdin", "-S", path.suffix[1:]], input=source, encoding="utf-8",
                            capture_output=True, check=False)
    if result.returncode != 0:
        print(f"{path.relative_to(SHADERS.parent)} at quality {quality} for {dialect}:\n{result.stdout}{result.stderr}")
    return result.returncode == 0


def main() -> int:
    paths = sorted([*SHADERS.rglob("*.vert"), *SHADERS.rglob("*.frag")])
    results = [is_valid(path, quality, dialect, textured)
               for path in paths for quality in QUALITIES for dialect in PREAMBLES
               for textured in {False, "TEXTURED" in expand(path, set())}]
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
