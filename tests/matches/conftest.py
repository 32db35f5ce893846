import pytest
from rest_framework.test import APIClient


@pytest.fixture
def get(db):
    """Asks a route in this thread, where queries can be counted."""

    def ask(route, caller=None, status=200):
        client = APIClient()
        client.force_authenticate(caller)
        response = client.get(route if route.startswith("http") else f"/api/v1/{route}")
        assert response.status_code == status, response.content
        return response.json()

    return ask
