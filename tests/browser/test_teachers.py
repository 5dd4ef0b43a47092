"""The host and two teachers, each on a phone, on a server that asks everybody for a pass."""

from playwright.sync_api import expect
from support.driving import OVERSIX, free_port, heard, running, tap


def press(page, name):
    tap(page.get_by_role("button", name=name).first)


def test_two_teachers_keep_their_classes_apart_and_share_one(tmp_path, visit, check_page):
    port = free_port()
    address = f"http://127.0.0.1:{port}"
    with running(tmp_path, OVERSIX, "--port", port, "--address", address) as server:
        host = visit(f"{server.host_link}?to=app/teacher.ipynb", phone=True)
        press(host, "Add a teacher")
        links = []
        for name in ("Ann Lee", "<i>Bo</i>"):
            host.get_by_label("Their name").fill(name)
            press(host, "Add the teacher")
            links.append(host.locator(".o6-copy p").inner_text())
            check_page(host)
            press(host, "Other teachers")
        ann, bo = (visit(link, phone=True) for link in links)
        for page, name in ((ann, "Monday Bridge"), (bo, "Friday Whist")):
            page.get_by_label("A name for the class").fill(name)
            press(page, "Create the class")
            page.wait_for_url("**class=*")

        bo.goto(ann.url)
        expect(bo.get_by_text("you don't teach it").first).to_be_visible()
        check_page(bo)
        assert "Monday Bridge" not in heard(bo) + heard(host)

        press(ann, "Settings")
        press(ann, "Add a co-teacher")
        press(ann, "<i>Bo</i>")
        expect(ann.get_by_text("· Co-teacher")).to_be_visible()
        check_page(ann)
        expect(bo.get_by_text("with Ann Lee")).to_be_visible()

        host.reload()
        press(host, "Ann Lee")
        press(host, "Remove this teacher")
        press(host, "Remove them")
        expect(host.get_by_text("The teacher is removed.")).to_be_visible()
        expect(ann.get_by_role("heading", name="You need an invitation")).to_be_visible()
        assert ann.goto(links[0]).status == 403

        press(bo, "Monday Bridge")
        press(bo, "Settings")
        expect(bo.get_by_text("It is taught by you.")).to_be_visible()
        press(bo, "All classes")
        bo.get_by_role("link", name="Sign out").click()
        expect(bo.get_by_text("Sign out, <i>Bo</i>?")).to_be_visible()
        check_page(bo)
        press(bo, "Sign out")
        expect(bo.get_by_text("You are signed out")).to_be_visible()
        assert bo.goto(f"{address}/app/teacher.ipynb").status == 403
        assert "Traceback" not in server.log
