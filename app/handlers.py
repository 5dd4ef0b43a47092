"""Serving a page and its files, and saying politely when there is none."""

from typing import Any

from tornado.web import HTTPError, RequestHandler, StaticFileHandler
from voila.tornado.handler import TornadoVoilaHandler

from oversix.app.pages import HOME, pages

APOLOGIES = {
    403: ("This address is not allowed", "Use the address that oversix printed when it started."),
    404: ("There is no such page", "The link may be old or mistyped."),
    503: ("Every seat is taken", "Too many pages are open just now. Try again in a few minutes."),
}
OUR_FAULT = ("Something went wrong", "It was on our side. The window that runs oversix says more.")


class PageHandler(TornadoVoilaHandler):  # type: ignore[misc]
    async def get(self, path: str = "") -> None:
        if path == HOME:
            self.redirect("/")
            return
        if path and path not in pages():
            raise HTTPError(404)
        if not await self.kernel_manager.make_room():
            raise HTTPError(503)
        # Reading the token sets its cookie, without which a closing tab can't release its kernel.
        _ = self.xsrf_token
        await super().get(path or HOME)

    def write_error(self, status_code: int, **_: Any) -> None:
        title, advice = APOLOGIES.get(status_code, OUR_FAULT)
        self.finish(self.get_template("sorry.html").render(title=title, advice=advice))


class FreshFiles(StaticFileHandler):
    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "no-cache")  # or an upgrade would keep the old look


class Joined(RequestHandler):
    """A script or style sheet that was put together when the server started."""

    def initialize(self, text: str, kind: str) -> None:
        self._text, self._kind = text, kind

    def get(self) -> None:
        self.set_header("Content-Type", f"text/{self._kind}; charset=utf-8")
        self.set_header("Cache-Control", "no-cache")
        self.write(self._text)
