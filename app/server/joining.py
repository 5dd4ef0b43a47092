"""Coming in: by an invitation's link, a class's short code, or a key."""

from collections.abc import Collection
from typing import Any, cast

from tornado.web import RequestHandler

from oversix.app.server.access import NO_RECORDS, UNINVITED, Access, Refusal, passes
from oversix.app.server.cookies import add_passes, know_browser
from oversix.app.server.pages import pages, surroundings
from oversix.exercises.records import RecordsError
from oversix.exercises.records.invitations import Invitations, Keys, Staff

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
WRONG_TEACHER = WRONG_KEY._replace(
    advice="It has been replaced or withdrawn, or part of the link is missing. Ask whoever runs "
    "oversix for a new one."
)
DASHBOARD = "app/teacher.ipynb"
RUN_ON = "/.,)"  # a message may have run its full stop on to a link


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

    def let_in(self, token: str, page: str, drop: Collection[str] = ()) -> None:
        add_passes(self, [token], drop)
        know_browser(self)
        self.redirect(f"/{page}", status=303)

    def teachers_keys(self) -> list[str]:
        """Those that this browser holds. Any other key takes their place, so it has one at most."""
        staff = Staff(self.access.records)
        return [each for each in passes(self.request) if staff.holding([each])]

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
        if found := Invitations(self.access.records).find([token.rstrip(RUN_ON)]):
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
            page = wanted if wanted.partition("?")[0] in pages() else ""
            self.let_in(key, page, drop=self.teachers_keys())
        else:
            send_refusal(self, WRONG_KEY)


class ByTeachersKey(PlainPage):
    def get(self, key: str) -> None:
        if Staff(self.access.records).holding([key := key.rstrip(RUN_ON)]):
            self.let_in(key, DASHBOARD, drop=self.teachers_keys())
        else:
            send_refusal(self, WRONG_TEACHER)


class SignOut(PlainPage):
    """For a teacher on a shared computer, or a host who has opened a teacher's link."""

    def get(self) -> None:
        who = Staff(self.access.records).holding(passes(self.request))
        send_page(self, "sign_out.html", 200, who=who)

    def post(self) -> None:
        add_passes(self, (), drop=self.teachers_keys())
        is_host = Keys(self.access.records).fit(passes(self.request))
        self.redirect(f"/{DASHBOARD}" if is_host else "/sign-out", status=303)


ROUTES = [
    (r"/join/?", ByCode),
    (r"/join/(.+)", ByLink),
    (r"/host/(.+)", ByKey),
    (r"/teach/(.+)", ByTeachersKey),
    (r"/sign-out/?", SignOut),
]
