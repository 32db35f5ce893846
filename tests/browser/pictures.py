"""Draws the home-screen icons and the preview card of links: `python -m tests.browser.pictures`.

Phones and chat apps take no SVG. The card has no words, so it suits any site's name and language.
"""

from base64 import b64encode
from pathlib import Path

from tests.browser.chromium import chromium

STATIC = Path(__file__).parents[2] / "static"
CARD_WIDTH, CARD_HEIGHT = 250, 340


def inlined(name):
    return f"data:image/svg+xml;base64,{b64encode((STATIC / name).read_bytes()).decode()}"


def icon():
    """The mark stays inside the circle that a phone may cut out."""
    return f"""<body style="margin: 0; background: #191c3a">
        <img src="{inlined("art/favicon.svg")}" style="position: fixed; inset: 17%; width: 66%">"""


def preview():
    """The six elements at their highest level, in a fan."""
    cards = "".join(
        f"""<i style="rotate: {(column - 2.5) * 11}deg;
            background-position: {-column * CARD_WIDTH}px {-2 * CARD_HEIGHT}px"></i>"""
        for column in range(6)
    )
    return f"""<style>
        body {{ margin: 0; height: 100vh;
            background: radial-gradient(at 50% 35%, #3a3488, #0d0f22 75%) }}
        i {{ position: fixed; left: 470px; top: 85px;
            width: {CARD_WIDTH}px; height: {CARD_HEIGHT}px; transform-origin: 50% 1000px;
            border: 5px solid #f2c464; border-radius: 24px; box-shadow: 0 12px 40px #04050f;
            background: url({inlined("art/cards.svg")}) 0 0 /
                {7 * CARD_WIDTH}px {3 * CARD_HEIGHT}px no-repeat }}
        </style>{cards}"""


def main():
    pictures = {f"icon-{size}.png": (icon(), size, size) for size in (192, 512)}
    pictures["preview.jpg"] = (preview(), 1200, 630)
    with chromium() as browser:
        for name, (html, width, height) in pictures.items():
            page = browser.new_page(viewport={"width": width, "height": height})
            page.set_content(html)
            page.screenshot(path=STATIC / "img" / name)


if __name__ == "__main__":
    main()
