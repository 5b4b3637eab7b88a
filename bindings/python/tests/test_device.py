"""The keyword `device`. These need an adapter, and a software one will do."""

import json
import os
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest

import allclear
from allclear import PuzzleError

LAND = ".##....../#..#..#../#.....#../......##./.....#.../..#....../.#.@..#.."
TORUS = {"kind": "panel", "size": [31, 31], "wrap": True}

# A runner of the release workflow may have no adapter. `.ci/install` gives Linux one.
needs_adapter = pytest.mark.skipif(
    "ALLCLEAR_NO_ADAPTER" in os.environ, reason="this machine has no adapter"
)


def command(*arguments, **environment):
    line = [sys.executable, "-m", "allclear", "solve", "--json", *arguments]
    return subprocess.run(
        line, input=LAND, text=True, capture_output=True, env=os.environ | environment
    )


@needs_adapter
def test_only_gpu_gives_a_short_search_to_the_adapter():
    for device in ["auto", "cpu", "gpu"]:
        answers = [allclear.solve(LAND, device=device).to_dict()]
        answers.append(json.loads(command("--device", device).stdout))
        for answer in answers:
            assert (answer["status"], answer["length"]) == ("optimal", 6)
            assert ("gpu-deepening" in answer["stats"]["methods"]) == (device == "gpu")


@needs_adapter
def test_workers_use_their_own_adapters():
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        answer = allclear.solve(TORUS, time_limit=None, executor=pool, device="gpu")
    assert (answer.status, answer.length) == ("optimal", allclear.solve(TORUS).length)


@pytest.mark.skipif(sys.platform != "linux", reason="only Vulkan's drivers can be hidden")
def test_with_no_adapter_gpu_is_an_error():
    run = command("--device", "gpu", VK_ICD_FILENAMES="none.json", VK_DRIVER_FILES="none.json")
    assert run.returncode == 2
    assert "cannot use a GPU: no Vulkan, Metal or DirectX 12 adapter was found" in run.stderr


def test_an_unknown_device_is_refused():
    with pytest.raises(PuzzleError, match="`device` is bad: expected auto, cpu or gpu"):
        allclear.solve(LAND, device="cuda")
