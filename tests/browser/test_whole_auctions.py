from playwright.sync_api import expect
from support.driving import tap


def test_a_deal_is_bid_to_its_review_on_a_phone(server, visit, check_page):
    page = visit(server.url + "exercises/whole-auctions.ipynb", phone=True, reduced_motion="reduce")
    page.get_by_label("The calls that you will need").select_option("12")
    tap(page.get_by_role("button", name="Deal", exact=True))
    seven = page.locator(".o6-call[value='7NT']")
    expect(seven).to_be_in_viewport()
    expect(page.get_by_role("group", name="Your hand")).to_be_in_viewport()
    assert page.locator(".o6-card").count() == 13
    check_page(page)

    tap(seven)
    tap(page.get_by_role("button", name="Bid 7NT"))
    expect(page.locator(".o6-wrong")).to_contain_text("Look again at your 7NT")
    expect(page.get_by_text("How the contract fares", exact=True)).to_be_visible(timeout=90_000)
    expect(page.get_by_text("In your seat, the computer")).to_be_visible()
    check_page(page)

    page.reload()
    expect(page.locator(".o6-wrong")).to_contain_text("Look again at your 7NT")
    tap(page.get_by_role("button", name="Next deal"))
    expect(page.get_by_text("Deal 2 of 5")).to_be_attached()
    expect(seven).to_be_in_viewport()
