import subprocess
import sys

import pytest
from click.testing import CliRunner

from oversix.app.cli.listings import boards
from oversix.engine.bridge.files import MOST_BYTES

DEAL = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"
PBN = f'[Dealer "N"][Vulnerable "NS"][Deal "{DEAL}"][Declarer "N"][Contract "7S"][Result "13"]\n\n'


def test_rows_go_to_standard_output_and_warnings_to_standard_error():
    ran = CliRunner().invoke(boards, ["-"], input='[Deal "N:A"]\n\n' + PBN)
    assert ran.exit_code == 0
    assert ran.stdout.splitlines() == [
        "index,dealer,vulnerable,deal,contract,declarer,tricks,score_ns",
        f"1,N,NS,{DEAL},7S,N,13,2210",
    ]
    assert ran.stderr.startswith("Warning: Board 1 (index 0): ")


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("missing", "no file called"),
        ("empty", "is empty"),
        ("huge", "more than 20 MB"),
        ("letter", "no Bridge deals"),
        (".", "can't be opened"),
    ],
)
def test_a_refusal_is_one_line(tmp_path, name, why):
    (tmp_path / "empty").touch()
    (tmp_path / "letter").write_text("Dear Pat")
    with (tmp_path / "huge").open("wb") as huge:
        huge.truncate(MOST_BYTES + 1)
    ran = CliRunner().invoke(boards, [str(tmp_path / name)])
    assert (ran.exit_code, ran.stdout) == (1, "")
    (line,) = ran.stderr.splitlines()
    assert why in line


def test_a_closed_pipe_is_no_error(tmp_path):
    (tmp_path / "many.pbn").write_text(PBN * 2000)
    command = [
        sys.executable,
        "-c",
        "from oversix.app.cli.listings import boards; boards()",
        "many.pbn",
    ]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=tmp_path, **pipes) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
