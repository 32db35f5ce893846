import pytest
from rest_framework.test import APIClient


@pytest.fixture(scope="session")
def api_client():
    """One for all tests: each new client lists the static files again."""
    return APIClient()


@pytest.fixture
def get(db, api_client):
    """Asks a route in this thread, where queries can be counted."""

    def ask(route, caller=None, status=200):
        api_client.handler._force_user = caller  # `force_authenticate(None)` would make a session
        response = api_client.get(route if route.startswith("http") else f"/api/v1/{route}")
        assert response.status_code == status, response.content
        return response.json()

    return ask
