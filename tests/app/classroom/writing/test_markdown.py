import html
import re
from random import Random

import pytest
from nbconvert.filters.markdown_mistune import markdown2html_mistune as rendered
from support.writing import ODD, ODD_LINES

from oversix.app.classroom.writing import markdown


def shows_just(text, source):
    page = rendered(source)
    assert set(re.findall(r"</?(\w+)", page)) <= {"p", "br", "span"}, text
    assert not re.search(r"(?<!<span>)[$\\]", page), text  # MathJax would take it
    shown = html.unescape(re.sub(r"</?span>", "", re.sub(r"</?p>|<br ?/?>", " ", page)))
    assert shown.split() == text.split()


@pytest.mark.parametrize("text", [*ODD_LINES, "\n".join(ODD_LINES), "\n\n    ".join(ODD_LINES)])
def test_words_stay_words(text):
    shows_just(text, markdown.prose(text))


def test_so_does_any_jumble_of_them():
    random, pieces = Random(1), [*re.findall(r"\w+|\W", ODD), *["\n", "\n\n"] * 20]
    for _ in range(500):
        text = "".join(random.choices(pieces, k=random.randint(1, 12)))
        shows_just(text, markdown.prose(text))


def test_plain_words_stay_readable_in_the_notebook():
    plain = "Bid 4. It's a well-known rule: count first (always)!"
    assert markdown.prose(f"{plain}\nTwo\n\n\nThree") == f"{plain}<br>Two\n\nThree"
