from django.conf import settings


def is_foreign(origin: str | None, host: str) -> bool:
    """Does a request come from another site's page? Programs send no `Origin`, and are welcome."""
    if origin is None:
        return False
    own = (*settings.CSRF_TRUSTED_ORIGINS, f"http://{host}".lower(), f"https://{host}".lower())
    return origin.lower() not in own
