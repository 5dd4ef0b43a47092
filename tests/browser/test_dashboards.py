import json

import psutil
from playwright.sync_api import expect
from support.driving import heard, kernel_of, tap

from oversix.engine import bridge
from oversix.engine.bridge import files
from oversix.exercises import bank


def received(page):
    return page.source + heard(page)


def test_the_scoring_quiz_and_its_calculator(server, visit, check_page):
    link = "exercises/scoring-quiz.ipynb?game=whist&topic=no-trump&level=1&mode=endless&seed=1"
    page = visit(server.url + link, phone=True, ready=".o6-plaque")
    quiz = page.locator(".o6").first
    bid = int(quiz.locator(".o6-plaque").inner_text()[0])
    books = int(quiz.locator(".o6-facts li").inner_text().split()[0])
    undoubled = books - 6 if books >= bid + 6 else -bid

    amount = quiz.get_by_label("How many points?")
    amount.fill("lots")
    amount.press("Enter")
    expect(quiz).to_contain_text("I can't read “lots”")
    expect(amount).to_have_value("lots")
    quiz.get_by_label("Up" if undoubled > 0 else "Down", exact=True).check()
    amount.fill(str(abs(undoubled)))
    tap(quiz.get_by_role("button", name="Check"))
    expect(quiz.locator(".o6-wrong")).to_contain_text("you forgot that No Trump doubles")
    expect(quiz.get_by_role("row", name="No Trump doubles it")).to_be_hidden()
    quiz.get_by_text("Why?").tap()
    expect(quiz.get_by_role("row", name="No Trump doubles it")).to_be_visible()
    check_page(page)
    quiz.get_by_role("button", name="Next question").tap()
    expect(quiz).to_contain_text("Question 2 · 0 of 1 right")
    expect(amount).to_have_value("")

    tap(quiz.get_by_role("button", name="Bridge"))
    page.get_by_label("Contract", exact=True).fill("4 spades doubled")
    page.get_by_label("Declarer's tricks").fill("9")
    page.get_by_label("Yes").check()
    expect(page.get_by_role("row", name="To the defenders 200")).to_be_visible()
    check_page(page)


def test_a_practice_round_survives_a_killed_kernel_and_leaks_no_answer(server, visit, check_page):
    page = visit(server.url, phone=True, reduced_motion="reduce")
    page.get_by_text("Give a name").tap()
    page.get_by_label("Your name").fill("Ann")
    page.get_by_role("button", name="That's me").tap()
    expect(page.get_by_text("Hello, Ann.").first).to_be_visible()
    page.get_by_role("link", name="Practice hands").tap()
    page.get_by_role("button", name="Naming trump").tap()

    for number in range(1, 11):
        expect(page.locator(".o6-kicker")).to_contain_text(f"{number} of 10")
        cards = page.locator("[data-card]").evaluate_all("all => all.map(c => c.dataset.card)")
        if number == 1:
            every = [bank.entry("naming", id) for id in bank.ids("naming", 1)]
            (entry,) = (each for each in every if set(each.ask().view.hand) == set(cards))
            options = entry.advice["options"]
            secrets = [json.dumps(o["reason"], ensure_ascii=False)[1:30] for o in options]
            secrets += ["o6-verdict o6-best", entry.id]
            assert not [secret for secret in secrets if secret in received(page)]
            check_page(page)
        if number == 5:
            kernel_of(server, page).kill()
            page.reload()
            expect(page.locator(".o6-kicker")).to_contain_text("5 of 10")
            assert (
                page.locator("[data-card]").evaluate_all("all => all.map(c => c.dataset.card)")
                == cards
            )
        tap(page.locator(".o6-option").first)
        expect(page.get_by_text("Why?")).to_be_visible()
        if number == 1:
            page.get_by_text("Why?").tap()
            expect(page.get_by_text("What each choice loses")).to_be_visible()
            assert "o6-verdict o6-best" in received(page)
            check_page(page)
            # The second half of a double tap, landing on a button that has just come up.
            page.locator("[data-act=next]").dispatch_event("click", {"detail": 2})
            page.wait_for_timeout(300)
            expect(page.locator(".o6-kicker")).to_contain_text("1 of 10")
        tap(page.locator("[data-act=next]"))
    expect(page.locator(".o6-score")).to_contain_text("of 10 right")

    page.get_by_role("link", name="Progress", exact=True).tap()
    expect(page.get_by_text("10 answers so far")).to_be_visible(timeout=90_000)
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as a spreadsheet").tap()
    assert len(download.value.path().read_text(encoding="utf-8-sig").splitlines()) > 10
    check_page(page)


def test_the_coach_answers_from_the_workers_while_the_page_stays_alive(server, visit, check_page):
    page = visit(server.url + "exercises/what-should-i-bid.ipynb", ready="[data-card]")
    page.get_by_label("Or type 12 cards").fill("big joker, little joker, ♠AKQ84 ♥A7 9d 5d Jc")
    page.keyboard.press("Tab")
    page.get_by_role("radio", name="Dealer").check()
    page.get_by_role("button", name="Ask the coach").click()
    page.wait_for_selector(".o6-choice", timeout=240_000)  # it may have to compile first
    expect(page.locator(".o6-note")).to_contain_text("♠A K Q")
    expect(page.locator(".o6-choices").first).not_to_contain_text("Pass")  # the dealer must bid
    assert "The coach is thinking" in received(page)

    trial = page.locator(".o6", has_text="Try a kitty")
    trial.get_by_role("button", name="Just show me").click()
    expect(trial.get_by_text("What to bury")).to_be_visible()
    check_page(page)
    if psutil.LINUX:
        assert not [m for m in kernel_of(server, page).memory_maps() if "numba" in m.path]


def test_uploading_a_file_of_boards(server, visit, check_page, tmp_path):
    page = visit(server.url + "exercises/own-deals.ipynb", phone=True)
    board = files.Board.of(bridge.deal(seed=1).apply("1NT"), number="<i>7</i>")
    upload = {
        "name": "lesson.pbn",
        "mimeType": "text/plain",
        "buffer": files.write_pbn([board]).encode(),
    }
    huge = tmp_path / "huge.pbn"
    huge.write_bytes(b" " * (files.MOST_BYTES + 1))
    page.get_by_label("A file").set_input_files(huge)
    expect(page.locator(".o6-problem")).to_contain_text("20 MB")
    page.get_by_label("A file").set_input_files(upload)
    page.get_by_role("button", name="Step on").tap()
    expect(page.locator(".o6-body")).to_contain_text("North, 1NT")
    assert page.locator(".o6-kicker i").count() == 0
    check_page(page)
