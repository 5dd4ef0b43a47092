"""The page that gives the licence of everything that a site ships."""

import re
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

import htpy as h
from markupsafe import Markup

from oversix.app.site.build import BuildError, downloads

PAGE = "licences.html"
# Pyodide's package has no licence file, for itself or for what is linked into it. The first line of
# each of these is its heading. Look through them whenever the pin of Pyodide moves.
INSIDE_PYODIDE = Path(__file__).with_name("licence-texts")
_NOTICE = re.compile(r"([^/]+\.dist-info/)?(licen[cs]e|copying|notice)", re.IGNORECASE)
_STYLE = """
body { max-width: 46rem; margin: 0 auto; padding: 16px; font: 1.125rem/1.6 system-ui, sans-serif }
h1 { font-family: Georgia, serif }
details { border-top: 1px solid #8888 }
summary { padding: 10px 0; cursor: pointer }
pre { font-size: 0.8125rem; white-space: pre-wrap; overflow-wrap: anywhere }
"""


def write(folder: Path, distributions: Iterable[str]) -> None:
    """`distributions` are the packages that the site takes from this environment."""
    head = h.head[
        h.meta(charset="utf-8"),
        h.meta(name="viewport", content="width=device-width, initial-scale=1"),
        h.meta(name="color-scheme", content="light dark"),
        h.title["Licences · oversix"],
        h.link(rel="icon", href="icon-192.png"),
        h.style[Markup(_STYLE)],
    ]
    main = h.main[
        h.p[h.a(href="index.html")["Back to the course"]],
        h.h1["Licences"],
        h.p["This site is made of the free software below. Choose a name to read its licence."],
        [h.details[h.summary[name], h.pre[text]] for name, text in _licences(distributions)],
    ]
    (folder / PAGE).write_bytes(str(h.html(lang="en")[head, h.body[main]]).encode())


def _licences(distributions: Iterable[str]) -> Iterator[tuple[str, str]]:
    yield _of_distribution(metadata.distribution("oversix"))
    for path in sorted(INSIDE_PYODIDE.glob("*.txt")):
        heading, _, text = path.read_text("utf-8").partition("\n\n")
        yield heading, text
    yield str(downloads.FFLATE), (downloads.fflate() / "LICENSE").read_text("utf-8")
    yield from map(_of_distribution, metadata.distributions(path=[str(downloads.numpy())]))
    yield from map(_of_distribution, map(metadata.distribution, distributions))
    # Its implementations of Python's own operations are compiled into the coach.
    yield _of_distribution(metadata.distribution("numba"))


def _of_distribution(found: metadata.Distribution) -> tuple[str, str]:
    name = f"{found.name} {found.version}"
    texts = [each.read_text("utf-8") for each in found.files or () if _NOTICE.match(str(each))]
    if not texts:
        raise BuildError(f"{name} was installed without its licence. Install it again with pip.")
    return name, f"\n\n{'-' * 30}\n\n".join(texts)
