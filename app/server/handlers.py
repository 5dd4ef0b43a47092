"""Serving a page, its kernel and its files, and saying politely when there is none."""

import re
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import quote, unquote

import nbformat
from jupyter_server.services.contents.largefilemanager import LargeFileManager
from tornado.httputil import HTTPServerRequest
from tornado.ioloop import PeriodicCallback
from tornado.web import Application, HTTPError, RequestHandler, StaticFileHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from oversix.app.server.access import FOREIGN, NO_RECORDS, Access, Check, Refusal, passes
from oversix.app.server.cookies import add_passes, know_browser
from oversix.app.server.joining import RefusalPage, send_refusal
from oversix.app.server.pages import HOME, pages, surroundings
from oversix.engine.errors import BadInput
from oversix.exercises.study import own_lessons

ERROR_PAGES = {
    403: FOREIGN,
    404: Refusal(404, "There is no such page", "The link may be old or mistyped."),
    503: Refusal(
        503, "Every seat is taken", "Too many pages are open just now. Try again in a few minutes."
    ),
}
OUR_FAULT = ("Something went wrong", "It was on our side. The window that runs oversix says more.")
OPEN_TO_ALL = re.compile(r"/(join|me|sign-out)/?|/(join|me|host|teach|static)/.+")
TRYING = ("You are trying this lesson as a pupil would. No answer is kept.", "That is the end.")
RECHECK = 2000  # milliseconds between looks at whether an open page is still welcome


class CheckedApplication(Application):
    """Every request has its access checked before it is given a handler."""

    def find_handler(self, request: HTTPServerRequest, **kwargs: Any) -> Any:
        access: Access = self.settings["access"]
        refusal = FOREIGN if access.is_foreign(request) else None
        if not refusal and not OPEN_TO_ALL.fullmatch(request.path):
            refusal = Check(access, request).refusal()
        if refusal:
            return self.get_handler_delegate(request, RefusalPage, {"refusal": refusal})
        return super().find_handler(request, **kwargs)


class Unreadable(HTTPError):
    def __init__(self, why: str) -> None:
        super().__init__(500)
        self.why = why


class NotebookSource(LargeFileManager):
    """Where Voilà gets a notebook: from the package, or from the teacher's own folder."""

    def get(self, path: str, *args: Any, **options: Any) -> Any:
        if not (own := own_lessons.files().get(path)):
            return super().get(path, *args, **options)
        try:
            lesson, text = own_lessons.read(own)
            notebook = nbformat.reads(text, as_version=4)
        except BadInput as problem:
            raise Unreadable(str(problem)) from None
        except (ValueError, nbformat.ValidationError):
            raise Unreadable(f"{own.name} is not a notebook that JupyterLab saved.") from None
        notebook.metadata = nbformat.from_dict({"title": lesson.title})
        return {"path": path, "type": "notebook", "content": notebook}


def _is_being_tried(handler: "PageHandler") -> bool:
    """Only a teacher may, or a pupil could look at the answers first."""
    request = handler.request
    asked = "try" in request.query_arguments and request.path.startswith(f"/{own_lessons.FOLDER}/")
    return asked and Check(handler.settings["access"], request).may_try_lessons()


def add_caller_cell(handler: "PageHandler", notebook: Any, cwd: str) -> None:
    """A first cell, which no browser sees, tells the kernel who is calling."""
    addresses = handler.settings["access"].addresses
    told: dict[str, object] = {
        "passes": passes(handler.request),
        "tokens": handler.tokens,
        "address": addresses.address,
        "reach": str(addresses.reach),
    }
    if _is_being_tried(handler):
        told["trying"] = True
        name = quote(PurePosixPath(unquote(handler.request.path)).stem, safe="")
        back = f"**[Back to writing](../../app/writer.ipynb?lesson={name})**"
        top, end = (nbformat.v4.new_markdown_cell(f"> {said}\n>\n> {back}") for said in TRYING)
        notebook.cells = [top, *notebook.cells, end]
    code = f"__import__('oversix.app.caller').app.caller.admit(**{told!r})"
    notebook.cells.insert(0, nbformat.v4.new_code_cell(code))
    notebook.metadata["around"] = surroundings(handler.request.path.lstrip("/") or HOME)


class PageHandler(TornadoVoilaHandler):  # type: ignore[misc]
    async def get(self, path: str = "") -> None:
        if path == HOME:
            self.redirect("/")
            return
        if path and path not in pages():
            raise HTTPError(404)
        only = Check(self.settings["access"], self.request).exam_lock()
        if only and only.partition("?")[0] != path:
            self.redirect(f"/{only}")
            return
        self.tokens = know_browser(self)
        add_passes(self, ())  # so that they last as long as the record does
        # Reading the token sets its cookie, without which a closing tab can't release its kernel.
        visitor = self.get_cookie("_xsrf") or self.xsrf_token.decode()
        async with self.kernel_manager.seat(visitor, self.request.connection.stream.closed):
            await super().get(path or HOME)

    def write_error(self, status_code: int, **details: Any) -> None:
        if isinstance(error := details.get("exc_info", (None, None))[1], Unreadable):
            send_refusal(self, Refusal(status_code, "This lesson can't be opened", error.why))
            return
        send_refusal(self, ERROR_PAGES.get(status_code) or Refusal(status_code, *OUR_FAULT))


class PageSocket(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    """Hangs up on a browser that is no longer welcome on its page, or whose kernel has gone."""

    _recheck: PeriodicCallback | None = None

    def check_origin(self, origin: str | None = None) -> bool:
        return not self.settings["access"].is_foreign(self.request)

    async def pre_get(self) -> None:
        if not self._is_welcome():
            raise HTTPError(403)
        await super().pre_get()

    async def open(self, kernel_id: str) -> None:
        self._recheck = PeriodicCallback(self._hang_up_if_unwelcome, RECHECK)
        self._recheck.start()
        await super().open(kernel_id)

    def on_message(self, message: str | bytes) -> None:
        self._hang_up_if_unwelcome()
        if self.ws_connection:
            super().on_message(message)

    def on_close(self) -> None:
        if self._recheck:
            self._recheck.stop()
        super().on_close()

    def _hang_up_if_unwelcome(self) -> None:
        if self.kernel_id not in self.kernel_manager or not self._is_welcome():
            self.close()

    def _is_welcome(self) -> bool:
        check = Check(self.settings["access"], self.request)
        # Without records the page itself can say what is wrong, and do nothing else.
        if check.refusal() not in (None, NO_RECORDS):
            return False
        only = check.exam_lock()
        return not only or self.kernel_manager.page_of(self.kernel_id) == "/" + only.split("?")[0]


class StaticHandler(StaticFileHandler):
    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "no-cache")  # or an upgrade would keep the old look


class BundleHandler(RequestHandler):
    """A script or style sheet that was put together when the server started."""

    def initialize(self, text: str, kind: str) -> None:
        self._text, self._kind = text, kind

    def get(self) -> None:
        self.set_header("Content-Type", f"text/{self._kind}; charset=utf-8")
        self.set_header("Cache-Control", "no-cache")
        self.write(self._text)
