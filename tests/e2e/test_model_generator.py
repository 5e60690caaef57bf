"""The models in assets/ are exactly what their generator writes."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@pytest.mark.plain_build
def test_the_models_are_what_the_generator_writes(tmp_path):
    subprocess.run([sys.executable, "-B", "-m", "tools.models", tmp_path / "models"], cwd=ROOT, check=True, timeout=120)
    made, shipped = contents(tmp_path / "models"), contents(ROOT / "assets" / "models")
    assert sorted(made) == sorted(shipped)
    assert [name for name in made if made[name] != shipped[name]] == []
