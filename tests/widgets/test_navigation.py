from oversix.app.server.pages import pages
from oversix.widgets.navigation import SECTIONS, bar, neighbours


def test_the_bar_leads_to_real_pages_and_marks_one_section_on_each():
    assert {page for section in SECTIONS for page in section.pages} <= set(pages())
    for page in pages():
        marked = str(bar(page)).count("aria-current")
        assert marked == 1 or (marked == 0 and page.startswith("app/")), page  # the classroom's


def test_a_quiz_leads_to_the_other_quizzes():
    row = str(neighbours("exercises/rules-quiz.ipynb"))
    assert row.count("-quiz.ipynb") == 3
    assert 'aria-current="page">Rules' in row
