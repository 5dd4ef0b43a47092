import io
import re

import pytest
from pypdf import PdfReader

from oversix.app.classroom.printing.documents import answer_key, hand_records, worksheet
from oversix.engine import bridge, whist
from oversix.exercises import bank
from oversix.exercises.study.skills import SKILLS

# Small words at the top and the foot of each question show which sheet each end is on.
MARK_ENDS = """() => [...document.querySelectorAll("section")].map((section, n) => {
  section.style.position = "relative";
  for (const end of ["top", "bottom"]) section.insertAdjacentHTML("beforeend",
    `<tt style="position: absolute; ${end}: 4pt; font-size: 3pt">${end}${n}x</tt>`);
  return section.scrollWidth - section.clientWidth;
})"""


@pytest.mark.parametrize("paper", ["Letter", "A4"])
def test_no_question_is_parted_at_the_foot_of_a_sheet(browser, paper):
    questions = [bank.entry(skill, id).ask() for skill in SKILLS for id in bank.ids(skill)[:2]]
    deals = [game.deal(seed=seed) for game in (whist, bridge) for seed in range(9)]
    documents = [worksheet("T", questions, ""), answer_key("T", questions, "", {}, {})]
    with browser.new_page(viewport={"width": 688, "height": 900}) as page:  # A4 within its margins
        for document in (*documents, hand_records("T", deals)):
            page.set_content(document)
            spills = page.evaluate(MARK_ENDS)
            assert set(spills) == {0}
            sheets = [p.extract_text() for p in PdfReader(io.BytesIO(page.pdf(format=paper))).pages]
            tops, feet = ([re.findall(rf"{e}(\d+)x", s) for s in sheets] for e in ("top", "bottom"))
            assert tops == feet
            assert sum(map(len, tops)) == len(spills)
            assert len(sheets) > 1
            assert min(map(len, tops[:-1])) >= 4, "a sheet is mostly blank"
