"""Working a widget without a browser: the same messages, and the markup that comes back."""

import html
import re

from oversix.exercises.session.visit import this_visit
from oversix.widgets.panel import Press


class Browser:
    """One browser profile, whose cookie outlives each page that it opens."""

    def __init__(self):
        self.tokens, self.downloads, self.address = [], {}, "http://127.0.0.1/"

    def open(self, make, page=""):
        """A new page is a new kernel, and so a new visit."""
        this_visit.cache_clear()
        self.address = f"http://127.0.0.1/{page}"
        made = make()
        shown = [Shown(panel, self) for panel in (made if isinstance(made, list) else [made])]
        for each in shown:
            if each.panel.shown["greets"]:
                each.press("greet")
        return shown if isinstance(made, list) else shown[0]

    def reload(self, make):
        return self.open(make, self.address.removeprefix("http://127.0.0.1/"))

    def obey(self, message):
        if "query" in message:
            self.address = re.split("[?#]", self.address)[0] + f"?{message['query']}"
        if "arrived" in message:
            self.address = re.split("[?#]", self.address)[0]
        if token := message.get("remember"):
            self.tokens = [token, *(other for other in self.tokens if other != token)]
        if file := message.get("download"):
            self.downloads[file["name"]] = file.get("text", file.get("base64"))


class Shown:
    def __init__(self, panel, browser=None):
        self.panel, self.browser = panel, browser or Browser()
        panel.send = self.browser.obey

    def press(self, act, value="", *, picked=(), step=None, file=b"", **fields):
        message = {
            "act": act,
            "value": str(value),
            "step": self.panel.shown["step"] if step is None else step,
            "fields": fields,
            "picked": list(picked),
            "address": self.browser.address,
            "cookie": ".".join(self.browser.tokens),
        }
        self.panel._handle_custom_msg(message, [file] if file else [])
        assert "went wrong on our side" not in self.text, self.text
        assert not self.dead_buttons, f"no method for {self.dead_buttons}"
        return self

    @property
    def dead_buttons(self):
        """The acts on the page that nothing would carry out. Every press of every test checks."""
        shown = re.sub(r"(?s)<fieldset[^>]* disabled.*?</fieldset>", "", self.html)
        live = re.findall(r"<button(?![^>]* disabled)[^>]* data-act=\"([^\"]+)", shown)
        acts = {*live, *(["upload"] if "data-upload" in self.html else [])}
        return sorted(act for act in acts if not self.panel.method_for(act))

    @property
    def html(self):
        return self.panel.shown["frames"][-1]["html"]

    @property
    def text(self):
        return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", self.html)).split())

    def offered(self, act):
        """The values of the buttons that can be pressed for this act."""
        buttons = re.findall(rf'<button[^>]*data-act="{act}"[^>]*>', self.html)
        usable = (button for button in buttons if "disabled" not in button)
        return [html.unescape((re.search(r' value="([^"]*)"', b) or ["", ""])[1]) for b in usable]

    def share(self, **fields):
        """The link to what is on the page, as `Browser.open` takes it."""
        shown = re.search(
            r'o6-share.*?o6-plain">http://127.0.0.1/([^<]+)', self.press("share", **fields).html
        )
        return html.unescape(shown[1])

    @property
    def cards(self):
        return re.findall(r'data-card="(..)"', self.html)

    def answer(self, right=True):
        """Answer the question on the table, rightly or wrongly, through its own controls."""
        question = self.panel.attempt.question
        if 'name="amount"' in self.html:
            return self.press("answer", amount=f"{question.truth + (not right):+}")
        if "data-pick" in self.html:
            if hasattr(question, "wanted"):
                wanted = set(question.wanted)
                wrong = wanted ^ {question.hand[-1]} or {question.hand[0]}
                return self.press("answer", picked=wanted if right else wrong)
            top_six = question.view.hand[:6]
            advice, _ = question.judged(" ".join(top_six))
            return self.press("answer", picked=advice[0].plan if right else top_six)
        for value in self.offered("answer"):
            if question.mark(question.read(Press(value))).right == right:
                return self.press("answer", value)
        raise AssertionError(f"no {'right' if right else 'wrong'} answer to {question!r}")
