import re

from oversix.engine import bridge
from oversix.exercises.bridge.convention_card import printed_card


def test_the_usual_card_and_the_fullest_each_fit_one_sheet_in_large_type(browser):
    switches = [name for name, rule in bridge.System.described().items() if True in rule.choices]
    with browser.new_page() as page:
        for system in (bridge.System(), bridge.System(**dict.fromkeys(switches, True))):
            page.set_content(printed_card(system, bridge.Rules(), "Ann"))
            pixels = page.eval_on_selector(".card p", "line => getComputedStyle(line).fontSize")
            assert float(pixels.removesuffix("px")) * 72 / 96 > 9.9
            for paper in ("Letter", "A4"):
                assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2
