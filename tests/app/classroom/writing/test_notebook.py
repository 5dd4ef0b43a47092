import ast
import json
from dataclasses import replace

import nbformat
import pytest
from support.writing import ODD_LINES, lesson

from oversix.app.classroom.writing import notebook
from oversix.app.classroom.writing.checking import question_of
from oversix.app.classroom.writing.kinds import WRITING
from oversix.engine.errors import BadInput
from oversix.exercises.study import own_lessons

KEY = own_lessons.WRITTEN


@pytest.mark.parametrize("game", WRITING)
def test_every_kind_makes_a_cell_that_asks_what_was_checked(game):
    written = lesson(game, ODD_LINES[5])
    assert {block.kind for block in written.blocks} == set(WRITING[game].kinds)
    text = notebook.write(written)
    nbformat.validate(saved := nbformat.reads(text, as_version=4))
    assert notebook.read(text.encode()) == (written, False)
    cells, names = {cell.id: cell.source for cell in saved.cells}, {}
    exec(cells["imports"], names)
    for block in written.blocks[1:]:
        made = eval(cells[block.id], names)
        if question := question_of(block, game):
            assert made.key == question.key
        elif block.kind == "play":
            assert made._data["deal"] == block.deal


@pytest.mark.parametrize("words", ODD_LINES)
def test_words_change_only_the_strings_in_code_and_come_back_as_the_title(words, tmp_path):
    def shape(written):
        cells = json.loads(notebook.write(written))["cells"]
        code = "\n".join("".join(c["source"]) for c in cells if c["cell_type"] == "code")
        return [type(node) for node in ast.walk(ast.parse(code))]

    written = lesson("bridge", words)
    assert shape(written) == shape(lesson("bridge"))
    (path := tmp_path / "a.ipynb").write_text(notebook.write(written), encoding="utf-8")
    found = own_lessons.read(path)[0]
    assert (found.title, found.outline, found.game) == (written.title, words, "bridge")


@pytest.fixture
def saved():
    return json.loads(notebook.shared(replace(lesson(), author="somebody", listed=True)))


def test_a_shared_file_names_nobody_and_survives_being_run(saved):
    assert "somebody" not in json.dumps(saved)
    before = notebook.received(json.dumps(saved).encode())
    saved["cells"][1] |= {"execution_count": 1, "outputs": [{"text": "x"}]}
    saved["cells"].append(nbformat.v4.new_code_cell(""))
    assert notebook.received(json.dumps(saved).encode("utf-8-sig")) == before


def test_no_cell_of_a_file_is_ever_kept(saved):
    saved["cells"].append(nbformat.v4.new_code_cell("import os"))
    with pytest.raises(BadInput, match="changed after it left this page"):
        notebook.received(json.dumps(saved).encode())
    saved["metadata"][KEY]["cells"] = notebook._fingerprint(saved["cells"])
    saved["metadata"]["kernelspec"]["name"] = "another"
    again = notebook.write(notebook.received(json.dumps(saved).encode()))
    assert "import os" not in again
    assert "another" not in again


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        ("version", 2, "later version"),
        ("title", ["x"], "needs a version, title"),
        ("title", "a\x00b", "control characters"),
        ("game", "whist; import os", "The games are"),
        ("blocks", [{}] * 61, "61 parts"),
        ("blocks/0", "text", "Part 1 .* missing"),
        ("blocks/0/id", "title", "Part 1 .* missing"),
        ("blocks/0/kind", "code", "no part of the kind “code”"),
        ("blocks/0/form/words", "x" * 4001, "at most 4000"),
        ("blocks/0/form/words", "\ud800", "control characters"),
        ("blocks/1/form/cards", "AS AS", "Part 2"),
        ("blocks/1/form/trump", "'); x('", "not one of the choices for “Trump”"),
        ("blocks/2/form/right", "2", "Choose the right answer"),
        ("blocks/2/form/prompt", 7, "Part 3 .* missing"),
        ("blocks/3/deal", None, "needs a deal of Bid Whist"),
        ("blocks/3/deal/moves", "pass", "South is to choose"),
        ("blocks/3/deal/standing", [0.5, "x"], "Part 4"),
        ("blocks/3/deal/hands/N", "import os", "Part 4"),
        ("blocks/4/right", ["3U"], "Part 5"),
        ("blocks/8/form/won", "14", "Part 9"),
    ],
)
def test_a_file_with_anything_wrong_is_refused_with_the_place(saved, path, value, words):
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("/"))
    holder = saved["metadata"][KEY]
    for step in steps:
        holder = holder[step]
    holder[last] = value
    with pytest.raises(BadInput, match=words):
        notebook.received(json.dumps(saved).encode())


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "not a lesson"),
        (b"[" * 100_000, "not a lesson"),
        (b'{"cells": [{"cell', "cut short"),
        (b'{"cells": "\xe9"}', "UTF-8"),
        (b'{"format": "oversix-assignment"}', "Work tab"),
        (b'{"cells": [], "metadata": {}}', "not written on this page"),
        (b'{"cells": [3], "metadata": {"oversix_lesson": {}}}', "not a cell"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_any_other_file_is_refused(data, words):
    with pytest.raises(BadInput, match=words):
        notebook.received(data)
