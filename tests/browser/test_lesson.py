import re

from playwright.sync_api import expect
from support.driving import heard, settle, tap, wait_for

from oversix.widgets import bundle

FIRST_HAND = "lessons/whist/01-first-hand.ipynb"
SMALL_TARGETS = """() => [...document.querySelectorAll(".o6 :is(button, input, select, summary)")]
  .filter((control) => control.checkVisibility())
  .filter((control) => {
    const box = control.getBoundingClientRect();
    const next = control.matches(".o6-card") && control.nextElementSibling?.getBoundingClientRect();
    const showing = next && Math.abs(next.top - box.top) < 20 ? next.left - box.left : box.width;
    return Math.min(showing, box.height) < 43.9;
  }).map((control) => control.outerHTML.slice(0, 120))"""

# The terms that are underlined twice within one screen's height.
UNDERLINED_TWICE = """() => {
  const words = [...document.querySelectorAll(".o6-term")].filter((word) => word.checkVisibility());
  const gap = (a, b) => Math.abs(a.getBoundingClientRect().top - b.getBoundingClientRect().top);
  const twin = (a) => (b) =>
    a !== b && a.dataset.term === b.dataset.term && gap(a, b) < innerHeight;
  return words.filter((word) => words.some(twin(word))).map((word) => word.dataset.term);
}"""


def widget(page, text):
    return page.locator(".o6", has_text=text).first


def test_a_lesson_by_touch_on_a_phone(server, visit, check_page):
    page = visit(server.url, phone=True, reduced_motion="reduce")
    check_page(page)
    page.get_by_role("link", name="Start Bid Whist").tap()
    expect(widget(page, "Bid Whist words")).to_be_visible()
    settle(page)
    assert page.evaluate(SMALL_TARGETS) == []

    question = widget(page, "Which card wins")
    question.get_by_role("button", name="Ace of hearts").tap()
    expect(question.get_by_role("button", name="Choose ♥A")).to_be_enabled()
    question.get_by_role("button", name="Two of spades, trump").tap()  # a slip costs nothing
    question.get_by_role("button", name="Choose ♠2").tap()
    expect(question.locator(".o6-note")).to_contain_text("RightEast's ♠2 wins")

    question = widget(page, "Pick every card")
    for name in ("Ace", "King"):
        question.get_by_role("button", name=f"{name} of hearts").tap()
    tap(question.get_by_role("button", name="Check these (2)"))
    expect(question.locator(".o6-wrong")).to_contain_text("the ♥A, the ♥K or the ♥7")
    expect(question.get_by_role("img", name="Seven of hearts, missed")).to_be_visible()

    assert page.evaluate(UNDERLINED_TWICE) == []
    page.locator(".o6-prose").get_by_role("button", name="kitty").first.tap()
    expect(page.locator(".o6-popup")).to_contain_text("cards left face down")
    check_page(page)


def test_a_hand_played_by_keyboard_shows_no_hidden_card(server, visit, check_page):
    page = visit(server.url + FIRST_HAND, color_scheme="dark")
    assert "import" not in re.sub(r"<script.*?</script>", "", page.source, flags=re.S)
    assert "ask." not in page.source
    table = widget(page, "Take ten books")
    hand = table.get_by_role("group", name="Your hand")
    hand.get_by_role("button", name="Big Joker").focus()
    # Only three diamonds are on show in this lesson, so any other would be a leak.
    assert set(re.findall(r'data-card=\\"(.D)', heard(page))) == {"9D", "5D", "2D"}

    page.keyboard.press("ArrowRight")
    expect(hand.get_by_role("button", name="Little Joker")).to_be_focused()
    page.keyboard.press("Enter")
    expect(table.get_by_role("status")).to_contain_text("South plays the Little Joker")
    expect(hand.get_by_role("button", name="Ace of spades")).to_be_focused()

    def hurry():
        table.locator(".o6-bar").dispatch_event("click")
        return not table.locator("[data-busy]").count()

    for left in range(11, 0, -1):
        expect(hand.get_by_role("button")).to_have_count(left)
        wait_for(hurry, "the other players")
        for key in ("End", "ArrowRight", "Enter"):
            expect(hand.locator("button:not([aria-disabled]):focus")).to_have_count(1)
            page.keyboard.press(key)
    expect(table).to_contain_text("4 Uptown needs 10 books")
    check_page(page)


def test_only_a_word_of_the_game_is_underlined_and_a_holding_stays_on_one_line(browser):
    said = "No Trump, or 4 No Trump? It was cut short, so you have no trumps. Cut ♠A K 10 2 now."
    with browser.new_page() as page:
        page.route("**", lambda route: route.fulfill(content_type="text/html", body=""))
        page.goto("http://127.0.0.1/")  # the script needs an origin for its cookie
        page.set_content(f"<p>{said}</p><button><span class=o6-entry-part>♥Q J 9</span></button>")
        decorate = "decorate(document.body, 'whist'); window.done = true"
        page.add_script_tag(content=f"{bundle.script()}\n{decorate}", type="module")
        page.wait_for_function("window.done")
        assert page.locator(".o6-term").all_inner_texts() == ["No Trump", "Cut"]
        assert page.locator("p .o6-holding").all_inner_texts() == ["♠A K 10 2"]
        assert page.inner_text("p") == said
        assert page.locator("button .o6-holding").all_text_contents() == ["♥Q J 9"]


def test_the_four_colour_deck_is_remembered(server, visit):
    page = visit(server.url + "lessons/bridge/02-auction.ipynb")
    diamond = page.get_by_role("img", name="King of diamonds")
    expect(diamond).to_have_css("color", "rgb(192, 28, 40)")
    page.get_by_role("banner").get_by_role("button", name="Four-colour deck").click()
    page.reload()
    expect(diamond).to_have_css("color", "rgb(11, 87, 208)")

    pad = widget(page, "Call for all four")
    pad.get_by_role("button", name="Redouble").click(force=True)
    expect(pad).to_contain_text("You can redouble only when")
    pad.get_by_role("button", name="1 hearts").click()
    expect(pad).to_contain_text("As it stands: 1♥ by East")


def test_an_explanation_is_covered_until_its_question_is_answered(server, visit, check_page):
    page = visit(server.url + "lessons/whist/03-bidding.ipynb", ready=".o6-call")
    why = page.locator("[data-explains]").first
    cover = "prose => getComputedStyle(prose, '::after').content"
    assert "Answer first" in why.evaluate(cover)
    check_page(page)
    question = page.locator(".o6-output:has(+ [data-explains])").first
    question.locator(".o6-call:not([aria-disabled])").first.click()
    expect(question.locator(".o6-note:is(.o6-right, .o6-wrong)")).to_be_visible()
    assert why.evaluate(cover) == "none"
