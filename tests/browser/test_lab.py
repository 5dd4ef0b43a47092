import pytest
from playwright.sync_api import expect
from support.driving import OVERSIX, free_port, running


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with running(tmp_path_factory.mktemp("lab"), OVERSIX, "lab", "--port", free_port()) as started:
        yield started


def run_all(visit, lab, notebook):
    address = f"{lab.url}lab/tree/{notebook}?reset&token={lab.token}"
    page = visit(address, ready=".jp-Notebook .jp-CodeCell")
    expect(page.get_by_text("| Idle")).to_be_visible(timeout=90_000)
    assert "AbortSignal.timeout =" in page.source
    # Nothing here may be saved over the notebook in the repository.
    page.route(
        "**/api/contents/**", lambda r: r.abort() if r.request.method == "PUT" else r.fallback()
    )
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.get_by_text("Run All Cells", exact=True).click()
    return page


def test_the_table_in_jupyterlab_plays_its_own_computer_seats(visit, lab):
    page = run_all(visit, lab, "app/table.ipynb")
    page.get_by_label("Beginner").check()
    page.get_by_role("button", name="Deal me in").click()
    page.get_by_role("button", name="7 No Trump").click()
    expect(page.locator("[data-pick]").or_(page.get_by_text("has the kitty")).first).to_be_visible()


def test_a_lesson_in_jupyterlab(visit, check_page, lab):
    page = run_all(visit, lab, "lessons/whist/02-who-wins.ipynb")
    expect(page.locator(".o6", has_text="Bid Whist words")).to_be_attached(timeout=90_000)
    page.locator(".jp-WindowedPanel-outer").evaluate("panel => panel.scrollTo(0, 0)")

    question = page.locator(".o6", has_text="Which card wins").first
    question.get_by_role("button", name="King of hearts").click()
    expect(question).to_contain_text("you ranked Downtown as Uptown")
    question.get_by_role("button", name="Try again").click()
    king = question.get_by_role("button", name="King of hearts")
    king.focus()
    for key in ("a", "m", "ArrowRight", "ArrowRight", "Enter"):  # A and M are Lab's shortcuts
        page.keyboard.press(key)
    expect(question.locator(".o6-right.o6-note")).to_contain_text("East's ♥3")
    expect(page.locator(".jp-Cell").nth(1)).to_contain_text("ask.WhoWins")

    page.locator(".jp-RenderedMarkdown").get_by_role("button", name="Downtown").first.click()
    expect(page.locator(".o6-popup")).to_contain_text("the ace is still best")
    quiz = page.get_by_role("navigation", name="oversix").get_by_role("link", name="Quiz")
    assert quiz.get_attribute("href").endswith("/tree/exercises/scoring-quiz.ipynb")
    expect(page.get_by_text("Jupyter news")).to_have_count(0)
    check_page(page, within=".o6")
