"""On a 360 × 720 screen, a question, its cards and whatever answers it are in view together.

Starting a kernel for every lesson and drill would take minutes. So their widgets are drawn here,
and one page lays them all out with the real script and styles. The dashboards are really opened.
"""

import json
from itertools import product
from random import Random

import pytest
from grade_lessons import shown_by
from playwright.sync_api import expect
from support.driving import settle
from support.pressing import Shown
from support.simulated_class import Simulated, banked

from oversix.app.server.pages import pages
from oversix.exercises import bank
from oversix.exercises.practice import Practice
from oversix.exercises.questions.asking import Asking
from oversix.exercises.questions.question import Question
from oversix.exercises.quiz import QUIZZES
from oversix.exercises.records import open_records
from oversix.exercises.session.my_rules import MyRules
from oversix.exercises.study.rounds import Item
from oversix.widgets.navigation import SECTIONS
from oversix.widgets.panel import Panel

SCREEN = {"width": 360, "height": 720}
HANDS = 12  # of each skill: the earliest in a deal, and the latest
# What is wrong with one widget. `room` is the top and bottom that its question must keep within.
FAULTS = """(widget, room) => {
  const all = (selector) => [...widget.querySelectorAll(selector)]
    .filter((part) => part.checkVisibility() && !part.closest("details"));
  const faults = [];
  const main = all("[type=submit], button.o6-main").slice(0, 1);
  const parts = all(".o6-fan, .o6-ring, .o6-calls, .o6-confirm, [data-act=answer], [data-act=sit]");
  const boxes = [...all(".o6-prompt").slice(0, 1), ...parts, ...main]
    .map((part) => part.getBoundingClientRect());
  const top = Math.min(...boxes.map((box) => box.top));
  const bottom = Math.max(...boxes.map((box) => box.bottom));
  const [highest, lowest] = room ?? [top, top + innerHeight];
  if (top < highest - 1 || bottom > lowest + 1) {
    faults.push(`spans ${top - highest} to ${bottom - highest}`);
  }
  for (const fan of all(".o6-fan")) {
    const rows = {};
    for (const card of fan.querySelectorAll("[data-card]")) {
      (rows[card.dataset.card[1]] ??= new Set()).add(card.offsetTop);
      const { left, right } = card.getBoundingClientRect();
      if (left < 6 || right > innerWidth - 6) faults.push(`${card.dataset.card} is cut off`);
    }
    for (const suit of "SHDC") if (rows[suit]?.size > 1) faults.push(`splits suit ${suit}`);
  }
  return faults;
}"""
LAY_OUT = f"""async (drawings) => {{
  const {{ render }} = (await import("/static/widgets.js")).default;
  const main = document.querySelector("main"), found = [];
  main.className = "o6-page";
  for (const [name, shown] of drawings) {{
    const el = document.createElement("div");
    main.replaceChildren(el);
    const model = {{ get: (trait) => ({{ shown }})[trait], on() {{}}, off() {{}}, send() {{}} }};
    const close = render({{ model, el }});
    found.push(...({FAULTS})(el).map((fault) => `${{name}}: ${{fault}}`));
    close();
  }}
  return found;
}}"""
ASKED = ".o6-fan, [data-act=answer], [data-act=sit]"


def is_drawn_here(page):
    return page.startswith(("lessons/", "exercises/drills/"))


def drill_drawings(practice):
    """Its round as it would be with some of the skill's hands on the table."""
    Shown(practice).press("greet")
    skill = practice.item.skill
    entries = sorted(bank.entries(skill), key=lambda entry: len(json.dumps(entry.question)))
    for entry in [*entries[: HANDS // 2], *entries[-HANDS // 2 :]]:
        practice.present(Item(entry.question, entry.id, skill, entry.level), entry.ask())
        practice.redraw()
        yield entry.id, practice.shown


def drawings():
    for page in filter(is_drawn_here, pages()):
        for number, thing in enumerate(shown_by(page)):
            if isinstance(thing, Practice):
                yield from ((f"{page} {id}", shown) for id, shown in drill_drawings(thing))
            elif isinstance(thing, Question | Panel):
                panel = Asking(thing) if isinstance(thing, Question) else thing
                yield f"{page}, code cell {number + 1}", panel.shown
    for about, makers in QUIZZES.items():
        for game, maker in makers.items():
            rules = MyRules.standard(game).rules
            for number, choices in enumerate(product(*maker.menus.values())):
                settings = dict(zip(maker.menus, choices, strict=True))
                question = maker.question(Random(number), settings, rules)
                yield f"{about} quiz, {game} {settings}", Asking(question).shown


@pytest.fixture
def phone(server, visit):
    page = visit(server.url + "join", phone=True, ready="input", reduced_motion="reduce")
    page.set_viewport_size(SCREEN)
    return page


def test_every_lesson_drill_and_quiz_question_fits_a_phone(phone, empty_records):
    drawn = list(drawings())
    assert len(drawn) > 5 * sum(map(is_drawn_here, pages()))
    assert phone.evaluate(LAY_OUT, drawn) == []


def test_the_check_notices_a_split_suit_and_a_button_out_of_sight(phone):
    cards = '<b data-card="AS">A</b><br><b data-card="KS">K</b>'
    html = f'<p class="o6-fan" style="display:block;height:800px">{cards}</p>'
    faults = phone.evaluate(LAY_OUT, [("tall", {"frames": [{"html": html}]})])
    assert faults == ["tall: spans 0 to 800", "tall: splits suit S"]


def faults_on(page, name):
    page.wait_for_timeout(450)  # for the greeting's reply, and so that no tap counts as a double
    settle(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= SCREEN["width"], name
    asking = page.locator(".o6:has(.o6-felt, .o6-prompt)")
    widget = (asking if asking.count() else page.locator(".o6")).first
    found = widget.evaluate(FAULTS, [0, SCREEN["height"]])
    return [f"{name}: {fault}" for fault in found]


def test_every_dashboard_has_the_bar_and_opens_with_its_question_in_view(server, phone):
    room = Simulated([], open_records(server.folder / "data" / "records.sqlite"))
    room.set("Tonight", banked("declarer"))
    phone.goto(server.host_link)
    phone.goto(f"{server.url}join/{room.store.classes.invitation(room.group).token}")
    phone.fill("[name=name]", "Ann")
    phone.get_by_role("button", name="Join the class").tap()
    phone.get_by_role("button", name="Tonight").click()
    phone.wait_for_selector(".o6-fan")
    faults = faults_on(phone, "a class's question")

    for page in (page for page in pages() if not is_drawn_here(page)):
        phone.goto(server.url + page)
        phone.wait_for_selector(".o6-box:not(:has(.o6-arriving))")
        bar = phone.get_by_role("navigation", name="oversix").get_by_role("link")
        expect(bar).to_have_text([section.sign + section.name for section in SECTIONS])
        if not any(section.holds(page) for section in SECTIONS[:4]):
            continue  # it asks nothing
        faults += faults_on(phone, page)
        if (bridge := phone.locator("[data-act=game][value=bridge]")).count():
            bridge.tap()
            faults += faults_on(phone, f"{page}#bridge")
        starts = phone.locator("button.o6-main").or_(phone.get_by_text("Play with family"))
        starts = starts.filter(visible=True)
        if starts.count() and not phone.locator(ASKED).count():
            before = phone.locator(".o6-box").first.inner_text()
            starts.last.tap()
            expect(phone.locator(".o6-box").first).not_to_have_text(before, use_inner_text=True)
            faults += faults_on(phone, f"{page}, once begun")
    assert faults == []
