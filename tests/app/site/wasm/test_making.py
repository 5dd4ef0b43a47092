import shutil

import pytest

from oversix.app.site.build import BuildError
from oversix.app.site.wasm import coach_files, making

WASM = "oversix/engine/coach/compiled.wasm"


def test_the_coach_is_compiled_again_only_when_its_source_changes(tmp_path, monkeypatch):
    def compile_in(scratch):
        (scratch / "made").write_text(next(numbers))
        return scratch / "made"

    def after_editing(name):
        with (engine / name).open("a") as file:
            file.write("\n")
        return coach_files(tmp_path / "cache")[WASM]

    numbers, engine = iter("1234"), tmp_path / "engine"
    shutil.copytree(making.ENGINE, engine, ignore=shutil.ignore_patterns("__pycache__", "bridge"))
    monkeypatch.setattr(making, "ENGINE", engine)
    monkeypatch.setattr(making, "_compile", compile_in)
    edited = ("coach/tips.py", "coach/advice.py", "coach/solver/bits.py", "whist/bids.py")
    assert [*map(after_editing, edited)] == [b"1", b"1", b"2", b"3"]


@pytest.mark.slow
def test_a_failure_says_why_and_leaves_nothing_in_the_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(making, "COMPILED", ("coach/missing",))
    with pytest.raises(BuildError, match=r"(?s)could not be compiled.*coach\.missing"):
        coach_files(tmp_path / "cache")
    assert not any((tmp_path / "cache").iterdir())
