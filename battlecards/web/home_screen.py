"""The web manifest, with which a phone adds the site to its home screen."""

from typing import Any

from django.templatetags.static import static

from battlecards.web.context import current_site

NIGHT = "#0d0f22"


def manifest() -> dict[str, Any]:
    name = current_site().name
    return {
        "id": "/",
        "name": name,
        "short_name": name,
        "start_url": "/",
        "display": "standalone",
        "background_color": NIGHT,
        "theme_color": NIGHT,
        "categories": ["games"],
        "icons": [
            {
                "src": static(f"img/icon-{size}.png"),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for size in (192, 512)
            for purpose in ("any", "maskable")
        ],
    }
