"""A learner's pages where there is no server, and none of the packages that only it needs."""

import json
import subprocess
import sys

import pytest
from support.pressing import Browser

from oversix.app.record import MyRecord
from oversix.app.tables.daily_page import DailyDeal
from oversix.app.tables.page import CardTable
from oversix.exercises.practice import Practice
from oversix.exercises.progress import Progress
from oversix.exercises.session.visit import this_visit
from oversix.lessons import course

pytestmark = pytest.mark.usefixtures("empty_records")

TOUR = """
import sys
sys.modules.update(dict.fromkeys(["pandas", "segno", "platformdirs", "tornado", "nbformat"]))
sys.path[:] = {path}
from support.pressing import Browser
from oversix.app.record import MyRecord
from oversix.app.tables.daily_page import DailyDeal
from oversix.app.tables.page import CardTable
from oversix.exercises.practice import Practice
from oversix.exercises.progress import Progress
from oversix.exercises.welcome import Welcome
from oversix.lessons import course

phone = Browser()
phone.open(lambda: Practice("opening")).answer()
for page in MyRecord, DailyDeal, CardTable, lambda: Welcome(course(own=True)):
    phone.open(page)
print(phone.open(lambda: Progress(course(own=True))).press("csv").text, list(phone.downloads))
"""


def alone(phone, page):
    def make():
        this_visit().has_server = False
        return page()

    return phone.open(make)


@pytest.mark.slow
def test_no_page_needs_the_packages_that_a_browser_lacks():
    code = TOUR.format(path=sys.path)
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert "1 answer so far" in ran.stdout, ran.stderr
    assert "oversix-answers.csv" in ran.stdout


def test_nobody_can_be_invited_and_the_lobby_says_what_that_needs():
    phone = Browser()
    lobby = alone(phone, CardTable)
    assert lobby.offered("open") == ["alone"]
    assert "needs a computer that runs oversix" in lobby.text
    settings = lobby.press("open", "alone").press("tab", "settings")
    assert "invit" not in settings.text.lower()
    assert "Others who have played" not in alone(phone, DailyDeal).text


def test_a_record_goes_to_another_phone_as_a_file():
    old, new = Browser(), Browser()
    alone(old, lambda: Practice("opening")).answer()
    assert "kept on this device" in alone(old, lambda: Progress(course())).text
    page = alone(old, MyRecord).press("save")
    assert "link" not in page.text
    file = old.downloads["oversix-record.json"].encode()
    assert len(json.loads(file)["answers"]) == 1
    page = alone(new, MyRecord).press("upload", len(file), file=file).press("add")
    assert "Added 1 answer." in page.text
