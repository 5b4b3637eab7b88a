import json
import signal
import subprocess
import sysconfig
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest

ROOT = Path(__file__).parents[3]

# A shell starts a background job with Ctrl-C ignored, and the tests' children would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def in_a_folder_with_the_examples(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    (tmp_path / "examples").mkdir()
    for example in (ROOT / "examples").glob("*.*"):
        (tmp_path / "examples" / example.name).write_bytes(example.read_bytes())
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def program() -> str:
    """The command that the package has installed."""
    return str(Path(sysconfig.get_path("scripts")) / "allclear")


@pytest.fixture
def command(program: str) -> Callable[..., list[Any]]:
    """Runs it on documents, and gives the lines of JSON that it prints."""

    def run(arguments: str, *documents: object) -> list[Any]:
        given = "\n".join(map(json.dumps, documents))
        printed = subprocess.check_output([program, *arguments.split()], input=given, text=True)
        return [json.loads(line) for line in printed.splitlines()]

    return run
