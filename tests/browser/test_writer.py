import pytest
from playwright.sync_api import expect
from support.driving import OVERSIX, free_port, running, settle
from support.writing import HANDS, ODD_LINES, lesson

from oversix.app.classroom.writing import notebook
from oversix.exercises.records import open_records
from oversix.exercises.study import own_lessons

WORDS = "\n\n".join(ODD_LINES)
# Anything in the prose that is more than words.
MARKUP = ":not(p, br, span, h1, h2, [class*=anchor-link], [class*=AnchorLink])"


@pytest.fixture(autouse=True)
def as_installed(tmp_path, monkeypatch):
    """So that the server and its kernels keep lessons in the data folder, and not in this clone."""
    code = "from oversix.exercises.study import own_lessons as own; own.workspace = own.copies"
    (tmp_path / "sitecustomize.py").write_text(code)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setenv("OVERSIX_HOME", str(tmp_path / "data"))


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def shows_just_the_words(prose):
    assert prose.locator(MARKUP).count() == 0
    assert prose.inner_text().split() == WORDS.split()
    assert prose.page.evaluate("window.hit") is None


def test_a_teacher_writes_tries_and_shares_a_lesson(visit, check_page, tmp_path):
    with running(tmp_path, OVERSIX, "--port", 0) as server:
        page = visit(f"{server.host_link}?to=app/teacher.ipynb", phone=True)
        page.get_by_role("link", name="Write a lesson").click()
        page.get_by_label("Its title").fill("$1 <b>Downtown</b> $2")
        check_page(page)
        page.keyboard.press("Enter")
        press(page, "A heading, and your own words")
        page.get_by_label("Your words").fill(WORDS)
        page.wait_for_timeout(1000)  # for the kernel to hear of it
        page.reload()
        expect(page.get_by_label("Your words")).to_have_value(WORDS)
        check_page(page)
        press(page, "Save")
        press(page, "Multiple choice")
        page.get_by_label("The question").fill("Which do you throw?")
        page.get_by_label("Answer 1", exact=True).fill("The king")
        page.get_by_label("Answer 2", exact=True).fill("<i>The two</i>")
        press(page, "Save")
        expect(page.locator(".o6-problem")).to_contain_text("Choose the right answer")
        check_page(page)
        page.get_by_label("The right answer").select_option("1")
        press(page, "Save")
        press(page, "A bid or a play")
        page.get_by_label("Type South's cards").fill(HANDS["whist"])
        page.get_by_label("Your reason").fill("Let partner speak.")
        check_page(page)
        press(page, "Save")
        press(page, "Choose my own answer")
        press(page, "Pass")
        expect(page.get_by_text("Your answer: Pass")).to_be_visible()
        check_page(page)
        press(page, "Done")
        press(page, "Move up part 3")
        expect(page.locator(".o6-part").nth(1)).to_contain_text("Answer: Pass")
        press(page, "Publish")
        expect(page.get_by_role("button", name="Make it a draft again")).to_be_visible()
        check_page(page)
        with page.expect_download() as download:
            press(page, "Save to a file")
        file = download.value.path()

        def answer_both(page):
            press(page, "Pass")
            press(page, "The king")
            expect(page.locator(".o6-note.o6-right")).to_have_count(2)

        page.get_by_role("link", name="Try it as a pupil").click()
        expect(page).to_have_title("$1 <b>Downtown</b> $2 · oversix")
        answer_both(page)
        shows_just_the_words(page.locator(".o6-prose", has_text="no heading"))
        check_page(page)

        pupil = visit(page.url)
        assert "You are trying" in page.inner_text("main")
        assert "You are trying" not in pupil.inner_text("main")
        answer_both(pupil)
        check_page(pupil)
        records = open_records()

        def learners(page):
            cookies = page.context.cookies()
            return records.in_browser([c["value"] for c in cookies if "learners" in c["name"]])

        assert learners(page) == []
        (place,) = records.places(learners(pupil)[0].id).values()
        assert (place["finished"], place["done"]) == (2, True)

        page.get_by_role("link", name="Back to writing").last.click()
        press(page, "Your lessons")
        page.get_by_label("The lesson's file").set_input_files(file)
        expect(page.locator(".o6-part")).to_have_count(3)
        check_page(page)
        for each in (page, pupil):
            each.goto("about:blank")


def test_words_stay_words_in_jupyterlab(visit, tmp_path):
    written = lesson()
    written.blocks[0].form.update(heading="", words=WORDS)
    path = own_lessons.copies() / own_lessons.FOLDER / "odd.ipynb"
    path.parent.mkdir(parents=True)
    path.write_text(notebook.write(written), encoding="utf-8")
    with running(tmp_path, OVERSIX, "lab", "--port", free_port()) as lab:
        address = f"{lab.url}lab/tree/lessons/own/odd.ipynb?reset&token={lab.token}"
        page = visit(address, ready=".jp-RenderedMarkdown p")
        page.wait_for_timeout(2000)  # MathJax comes later
        settle(page)
        shows_just_the_words(page.locator(".jp-RenderedMarkdown", has_text="no heading"))
        page.goto("about:blank")
