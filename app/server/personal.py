"""Following a personal link. Opening it changes nothing, since messaging apps open links too."""

from oversix.app.caller import Reach
from oversix.app.server import access
from oversix.app.server.access import UNINVITED
from oversix.app.server.cookies import add_passes, know_browser
from oversix.app.server.joining import PlainPage, send_page, send_refusal
from oversix.exercises.records import merging
from oversix.exercises.records.invitations import Invitations, Keys, Link, Links, Staff
from oversix.exercises.records.refusals import Refused

UNKNOWN = (
    "That is not a personal link that works here. It may be mistyped, or have been replaced by a "
    "new one."
)
SHUT_OUT = UNINVITED._replace(
    advice="Your record is on this device now, but you have no invitation that still works. Open "
    "the link or QR code that your host or teacher gives you, or type your class's code."
)


class ByPersonalLink(PlainPage):
    def get(self, code: str = "") -> None:
        if not code:
            self._show(200)
        elif link := Links(self.access.records).find(code):
            self._ask(200, link, code)
        else:
            self._show(403, problem=UNKNOWN)

    def post(self, code: str = "") -> None:
        records, code = self.access.records, self.get_body_argument("code", "")
        if not (link := Links(records).find(code)):
            return self._show(403, problem=UNKNOWN, code=code)
        if (also := self.get_body_argument("also", None)) is None:
            return self._ask(200, link, code)
        tokens = know_browser(self)
        try:
            if also != link.learner.id and also in {who.id for who in records.in_browser(tokens)}:
                merging.merge(records, link.learner.id, also)
            Links(records).follow(link, tokens)
        except Refused as refused:
            return self._ask(409, link, code, problem=str(refused))
        live = [each.token for each in Invitations(records).find(link.passes)]
        add_passes(self, live)
        held = access.passes(self.request)
        invited = live or Invitations(records).find(held)
        has_key = Keys(records).fit(held) or Staff(records).holding(held)
        if invited or has_key or self.access.addresses.reach is Reach.HERE:
            return self.redirect("/", status=303)
        return send_refusal(self, SHUT_OUT)

    def _ask(self, status: int, link: Link, code: str, problem: str = "") -> None:
        here = self.access.records.in_browser(know_browser(self))
        other = here[0] if here and link.learner not in here else None
        self._show(status, who=link.learner, other=other, code=code, problem=problem)

    def _show(self, status: int, **told: object) -> None:
        send_page(self, "personal.html", status, **told)


ROUTES = [(r"/me/?", ByPersonalLink), (r"/me/(.+)", ByPersonalLink)]
