from playwright.sync_api import expect
from support.driving import tap


def press(page, label):
    tap(page.get_by_role("button", name=label).first)


def keys(page, *labels):
    for label in labels:
        name, _, text = label.partition("=")
        page.locator(f'fieldset[data-key="{name}"]').get_by_label(text, exact=True).tap()


def test_both_games_are_scored_by_thumb(server, visit, check_page):
    page = visit(server.url + "app/score-pad.ipynb#bridge", phone=True, ready="[name=scoring]")
    status, total = page.locator(".o6-to-deal"), page.locator("tfoot td")
    for seat, name in zip("NESW", ("Ann", "Bo", "Cy", "W" * 24), strict=True):
        page.fill(f"[name={seat}]", name)
    expect(page.locator("[name=dealer] option").nth(1)).to_have_text("Bo")
    page.select_option("[name=dealer]", label="Bo")
    check_page(page)
    press(page, "Start")
    expect(status).to_have_text("Deal 1 of 4: Bo deals. Nobody is vulnerable. Chicago scoring.")

    keys(page, "by=Ann", "level=4", "kind=♠", "doubles=Doubled")
    press(page, "Write it down")
    expect(page.locator(".o6-problem")).to_have_text("Tap the tricks taken first.")
    page.reload()
    expect(page.locator(".o6-keypad input:checked:visible")).to_have_count(4)
    keys(page, "taken=9")
    press(page, "Write it down")
    expect(total).to_have_text(["0", "100"])
    expect(page.locator("input[name=level]:checked")).to_have_count(0)
    expect(page.get_by_role("button", name="Write it down")).to_be_in_viewport(ratio=1)
    check_page(page)
    sizes = [key.bounding_box() for key in page.locator(".o6-keypad input:visible").all()]
    assert min(min(size["width"], size["height"]) for size in sizes) >= 44
    assert page.locator(".o6-sheet").bounding_box()["width"] <= 330

    page.reload()
    press(page, "Change")
    keys(page, "taken=10")
    press(page, "Change it")
    expect(total).to_have_text(["590", "0"])
    expect(status).to_have_text("Deal 2 of 4: Cy deals. Ann & Cy are vulnerable. Chicago scoring.")

    press(page, "Names and rules")
    page.fill("[name=W]", "Di")
    page.set_viewport_size({"width": 360, "height": 720})
    tap(page.locator("[data-act=start]"))
    keys(page, "by=Bo", "level=1", "kind=♣", "taken=7")
    press(page, "Write it down")
    expect(status).to_contain_text("Deal 3")
    write, last_key = page.locator("[data-act=write]"), page.locator("[name=taken][value='13']")
    for part in status, write:
        expect(part).to_be_in_viewport(ratio=1)
    assert last_key.bounding_box()["y"] + 44 <= write.bounding_box()["y"]

    press(page, "Bid Whist")
    press(page, "Start")
    keys(page, "by=East–West", "level=4", "kind=No Trump", "taken=10")
    press(page, "Write it down")
    expect(status).to_have_text("East–West win!")
    expect(status).to_be_in_viewport()
    press(page, "New game")
    press(page, "Start")
    tap(page.get_by_text("Earlier games"))
    press(page, "North–South 0, East–West 8")
    expect(total).to_have_text(["0", "8"])
