"""Coming in: by an invitation's link, a class's short code, or the host's key."""

from typing import Any, cast

from tornado.web import RequestHandler

from oversix.app.server.access import NO_RECORDS, UNINVITED, Access, Refusal
from oversix.app.server.cookies import add_passes, know_browser
from oversix.app.server.pages import pages, surroundings
from oversix.exercises.records import RecordsError
from oversix.exercises.records.invitations import Invitations, Keys

ASK = Refusal(200, "Join a class", "Type the code that your teacher is showing.", ask_code=True)
WRONG_CODE = Refusal(403, "That code is not right", "Check it, and try again.", ask_code=True)
TOO_MANY = Refusal(
    429,
    "Too many wrong codes",
    "Wait a minute and try again. The class's link and QR code work straight away.",
    ask_code=True,
)
SPENT = UNINVITED._replace(
    title="This invitation does not work",
    advice="It has been withdrawn, or part of the link is missing. Ask for a new one.",
)
WRONG_KEY = Refusal(
    403, "This key does not fit", "Use the host's link that oversix printed when it last started."
)


def send_page(handler: RequestHandler, template: str, status: int, **told: object) -> None:
    handler.set_status(status)
    page = handler.settings["voila_jinja2_env"].get_template(template)
    handler.finish(page.render(told, around=surroundings("")))


def send_refusal(handler: RequestHandler, refusal: Refusal) -> None:
    send_page(handler, "sorry.html", **refusal._asdict())


class PlainPage(RequestHandler):
    """Pages that need no kernel."""

    def set_default_headers(self) -> None:
        for name, value in {**self.settings["headers"], "Cache-Control": "no-store"}.items():
            self.set_header(name, value)

    @property
    def access(self) -> Access:
        return cast(Access, self.settings["access"])

    def let_in(self, token: str, page: str) -> None:
        add_passes(self, [token])
        know_browser(self)
        self.redirect(f"/{page}", status=303)

    def write_error(self, status_code: int, **details: Any) -> None:
        if isinstance(details.get("exc_info", (None, None))[1], RecordsError):
            send_refusal(self, NO_RECORDS)
        else:
            super().write_error(status_code, **details)


class RefusalPage(PlainPage):
    def initialize(self, refusal: Refusal) -> None:
        self._refusal = refusal

    def prepare(self) -> None:
        send_refusal(self, self._refusal)


class ByLink(PlainPage):
    def get(self, token: str) -> None:
        # A message may have run its full stop on to the link.
        if found := Invitations(self.access.records).find([token.rstrip("/.,)")]):
            self.let_in(found[0].token, found[0].page)
        else:
            send_refusal(self, SPENT)


class ByCode(PlainPage):
    def get(self) -> None:
        send_refusal(self, ASK)

    def post(self) -> None:
        guesses, address = self.access.guesses, str(self.request.remote_ip)
        if not guesses.allowed(address):
            self.set_header("Retry-After", "60")
            send_refusal(self, TOO_MANY)
        elif found := Invitations(self.access.records).by_code(self.get_body_argument("code", "")):
            self.let_in(found.token, found.page)
        else:
            guesses.count(address)
            send_refusal(self, WRONG_CODE)


class ByKey(PlainPage):
    def get(self, key: str) -> None:
        wanted = self.get_query_argument("to", "")
        if Keys(self.access.records).fit([key]):
            self.let_in(key, wanted if wanted.partition("?")[0] in pages() else "")
        else:
            send_refusal(self, WRONG_KEY)


ROUTES = [(r"/join/?", ByCode), (r"/join/(.+)", ByLink), (r"/host/(.+)", ByKey)]
