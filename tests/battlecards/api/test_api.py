JSON = {"Content-Type": "application/json"}


def test_every_error_has_a_code_and_a_message(site):
    for method, route, options, status in [
        *(
            ("POST", "auth/login/", {"content": body, "headers": JSON}, 400)
            for body in (b"{", b"[]", b"null", b'{"a": "\xff"}', b'{"a":' + b"[" * 50_000)
        ),
        ("POST", "auth/login/", {"content": b" " * 70_000, "headers": JSON}, 413),
        ("POST", "auth/login/", {"data": {"username": "Ada"}}, 415),
        ("POST", "auth/login/", {}, 400),
        ("POST", "auth/refresh/", {}, 401),
        ("GET", "auth/login/", {}, 405),
        ("GET", "me/", {}, 401),
        ("POST", "auth/guest", {}, 404),
        ("GET", "nothing/", {}, 404),
    ]:
        response = site.api(method, route, **options)
        assert response.status_code == status, (route, options)
        assert all(isinstance(response.json()[key], str) for key in ("code", "message"))


def test_a_body_may_begin_with_a_byte_order_mark(site):
    body = '\ufeff{"username": "Ada", "password": "a long way from home"}'.encode()
    assert site.api("POST", "auth/register/", content=body, headers=JSON).status_code == 201


def test_a_logout_that_is_too_large_is_refused_and_not_taken_for_a_bad_token(site):
    response = site.api("POST", "auth/logout/", content=b" " * 70_000, headers=JSON)
    assert (response.status_code, response.json()["code"]) == (413, "too_large")
