"""The examples of the docstrings and of the manual."""

import doctest
from pathlib import Path

import matplotlib
import pytest

import allclear

ROOT = Path(__file__).parents[3]


def test_the_docstrings() -> None:
    failed, attempted = doctest.testmod(allclear, extraglobs={"allclear": allclear})
    finder, runner = doctest.DocTestFinder(), doctest.DocTestRunner()
    for name in allclear.__all__:
        for test in finder.find(getattr(allclear, name), name, False, {"allclear": allclear}):
            runner.run(test)
    assert (failed, runner.failures) == (0, 0)
    assert attempted and runner.tries > 20


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_manual(page: str) -> None:
    matplotlib.use("agg")
    text = (ROOT / page).read_text(encoding="utf-8").replace("\n```", "\n\n```")
    test = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert attempted and not failed
