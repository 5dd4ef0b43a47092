"""Setting the cookies. Safari keeps one that a script has set for only seven days."""

from collections.abc import Collection, Iterable
from urllib.parse import urlsplit

from tornado.web import RequestHandler

from oversix.app.server import access
from oversix.exercises.records.model import new_token

KEEP_DAYS = 400  # the longest that browsers allow


def _set(handler: RequestHandler, name: str, tokens: list[str]) -> None:
    ours = handler.settings.get("access")  # JupyterLab's server has none
    public = urlsplit(ours.addresses.public if ours else "")
    handler.set_cookie(
        name,
        ".".join(tokens),
        expires_days=KEEP_DAYS,
        httponly=True,
        samesite="Lax",
        secure=public.scheme == "https" and public.hostname == handler.request.host_name,
    )


def add_passes(handler: RequestHandler, new: Iterable[str], drop: Collection[str] = ()) -> None:
    kept = [each for each in access.passes(handler.request) if each not in drop]
    if (held := list(dict.fromkeys([*new, *kept]))) or drop:
        _set(handler, access.PASSES, held[: access.MOST_PASSES])


def know_browser(handler: RequestHandler) -> list[str]:
    """Its tokens, renewed. It has one before it has a learner, so that all its tabs share one."""
    tokens = access.tokens(handler.request) or [new_token()]
    _set(handler, access.LEARNERS, tokens)
    return tokens
