from driving import OVERSIX, free_port, running
from playwright.sync_api import expect


def test_a_lesson_in_jupyterlab(visit, check_page, tmp_path):
    with running(tmp_path, OVERSIX, "lab", "--port", free_port()) as lab:
        address = f"{lab.url}lab/tree/lessons/whist/02-who-wins.ipynb?token={lab.token}"
        page = visit(address, ready=".jp-Notebook .jp-CodeCell")
        expect(page.get_by_text("| Idle")).to_be_visible(timeout=90_000)
        # Nothing here may be saved over the notebook in the repository.
        page.route(
            "**/api/contents/**", lambda r: r.abort() if r.request.method == "PUT" else r.fallback()
        )
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.get_by_text("Run All Cells", exact=True).click()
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
        expect(page.get_by_text("Jupyter news")).to_have_count(0)
        check_page(page, within=".o6")
        page.goto("about:blank")
