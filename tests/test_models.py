import shutil
import subprocess
import sys
from pathlib import Path

import ragparse


def test_a_new_field_of_metadata_has_its_default_and_is_not_shared(tmp_path):
    shutil.copytree(Path(ragparse.__file__).parent, tmp_path / "ragparse", ignore=shutil.ignore_patterns("__pycache__"))
    models = tmp_path / "ragparse/models.py"
    fields = "    rank: int = 7\n    labels: list[str] = []\n    position: int\n"
    models.write_text(models.read_text("utf-8").replace("    position: int\n", fields), "utf-8")
    script = """import ragparse
first, second = (chunk.metadata for chunk in ragparse.Parser().parse("<h1>A</h1>a<h1>B</h1>b"))
first.labels.append("mine")
print(second.rank, second.labels)"""
    assert subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True).stdout.split() == [
        b"7",
        b"[]",
    ]
