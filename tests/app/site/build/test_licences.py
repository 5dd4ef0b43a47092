import html
import json
import re

from oversix.app.site.build import packs


def test_everything_that_is_shipped_has_its_licence(site):
    page = (site / "licences.html").read_text("utf-8")
    found = re.findall(r"(?s)<summary>(.*?)</summary><pre>(.*?)</pre>", page)
    texts = {name.lower().replace("-", "_"): html.unescape(text) for name, text in found}
    (listing,) = site.glob("assets/*/packs.json")
    names = (name for pack in json.loads(listing.read_bytes()).values() for name in pack)
    inside = (name.removeprefix(packs.PACKAGES) for name in names if packs.PACKAGES in name)
    shipped = {re.match(r"\w+", name)[0].lower() for name in inside if name != "README.txt"}
    assert {"numpy", "oversix", "sqlalchemy"} <= shipped
    for name in shipped | {"pyodide", "python", "fflate"}:
        (text,) = [texts[heading] for heading in texts if heading.split()[0] == name]
        assert re.search(r"(?i)warrant", text), name
