import pytest

from tests.support.serve import ServeProcess


@pytest.fixture
def serve(tmp_path):
    server = ServeProcess(tmp_path / "data").start()
    yield server
    server.stop()
