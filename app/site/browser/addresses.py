"""Where each notebook's page is on the site. Links are relative, so that any sub-path will do."""

import posixpath
import re

from oversix.widgets.navigation import HOME

NO_SERVER = "classes.html"  # says how to get the pages that need one
NEED_A_SERVER = tuple(f"app/{name}.ipynb" for name in ("class", "projector", "teacher", "writer"))
# Quotes in text are escaped, so this finds real links only.
_LINK = re.compile(r'(?<= href=")(?:[\w./-]+\.ipynb|/)(?=["?#])')


def page_of(notebook: str) -> str:
    if notebook in NEED_A_SERVER:
        return NO_SERVER
    return "index.html" if notebook == HOME else notebook.removesuffix(".ipynb") + ".html"


def root_from(page: str) -> str:
    return "../" * page.count("/")


def relinked(html: str, notebook: str) -> str:
    """A notebook's markup, with its links to other notebooks leading to their pages."""
    root = root_from(page_of(notebook))

    def leading(link: re.Match[str]) -> str:
        target = posixpath.normpath(posixpath.join("/", posixpath.dirname(notebook), link[0]))
        return root + page_of(target.lstrip("/") or HOME)

    return _LINK.sub(leading, html)
