"""Draw the site's home-screen icons from app/static/icon.svg.

Usage: python tools/make_icons.py   (needs Chromium)
"""

import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from oversix.app.site.build.offline import FELT, HERE

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "tests"))
from support.driving import launch  # noqa: E402

# The side in pixels, then the margin and the corners' radius as percentages of it. A phone cuts
# the last two to its own shape.
ICONS = {
    "icon-192": (192, 12, 20),
    "icon-512": (512, 12, 20),
    "icon-maskable": (512, 21, 0),
    "apple-touch-icon": (180, 14, 0),
}


def main():
    cards = (ROOT / "app/static/icon.svg").read_text("utf-8")
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        for name, (side, margin, radius) in ICONS.items():
            style = f"position:fixed; inset:0; padding:{margin}%; border-radius:{radius}%"
            page.set_viewport_size({"width": side, "height": side})
            page.set_content(f'<div style="{style}; background:{FELT}">{cards}</div>')
            page.screenshot(path=HERE / "icons" / f"{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
