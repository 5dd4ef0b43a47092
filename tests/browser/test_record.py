"""A record goes from an old cookie to a second phone, by its link."""

from playwright.sync_api import expect
from support import ROOT
from support.driving import tap

from oversix.exercises.records import open_records

EXPORT = ROOT / "tests" / "released" / "learner-export.json"


def test_a_script_s_cookie_is_taken_over_and_the_link_brings_the_record(
    server, visit, check_page, tmp_path_factory
):
    (file,) = tmp_path_factory.getbasetemp().glob("served*[0-9]/data/records.sqlite")
    with open_records(file) as records:
        _, token = records.new_learner("Ann")
    old = visit(server.url + "join", phone=True, ready="h1")
    old.evaluate(f"document.cookie = 'oversix_learners={token}; path=/'")
    old.goto(server.url + "app/record.ipynb")
    expect(old.get_by_text("Ann: 0 answers")).to_be_visible()
    assert token not in old.evaluate("document.cookie + JSON.stringify(localStorage)")
    old.set_input_files("[type=file]", EXPORT)
    tap(old.get_by_role("button", name="Yes, add it"))
    expect(old.locator(".o6-note", has_text="Added")).to_be_visible()
    tap(old.get_by_role("button", name="Show my link"))
    link = old.locator(".o6-copy p").inner_text()
    check_page(old)

    new = visit(link, phone=True, ready="h1")
    check_page(new)
    tap(new.get_by_role("button", name="Carry on as Ann"))
    expect(new.get_by_text("Hello, Ann.")).to_be_visible()
