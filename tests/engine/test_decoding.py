import pytest

from oversix.engine.decoding import UNICODE, decode

WESTERN = ["José", "Müller", "O’Brien", "Sam\nZoë Ng", "Name\nFrançois Côté\r\n", "Šimon\n\x1a"]


@pytest.mark.parametrize("encoding", UNICODE)
def test_unicode_is_read_with_or_without_a_mark(encoding):
    for text in ["Name\nJosé", "Müller", "O’Brien", "Иван Петров\nŠimon", "Name\n李明\nمحمد\n"]:
        assert decode(text.encode(encoding), "cp1252") == (text, encoding)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("padding", ["", "\0\0"])
def test_very_short_files_keep_their_accents(encoding, padding):
    for text in ["Name\nJosé\n"] if padding else WESTERN:
        assert decode((text + padding).encode(encoding), "cp1252") == (text + padding, encoding)


def test_an_accent_far_into_a_file_counts():
    for encoding in ("utf-8", "cp1252"):
        text = "Ann Lee\n" * 40_000 + "José Li\n"
        assert decode(text.encode(encoding), "cp1252") == (text, encoding)


def test_a_stray_byte_spoils_only_itself():
    data = "♠AK ".encode() + "Müller".encode("latin-1")
    assert decode(data, "utf-8") == ("♠AK M\ufffdller", "utf-8")


def test_an_empty_file_is_empty_text():
    assert decode(b"", "cp1252")[0] == ""
