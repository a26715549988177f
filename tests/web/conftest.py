import pytest

from bda_tutor.web.app import create_app
from bda_tutor.web.workers import Workers


@pytest.fixture(scope="session")
def workers():
    workers = Workers()
    yield workers
    workers.close()


@pytest.fixture(scope="session")
def app(workers):
    return create_app(workers=workers)


@pytest.fixture
def client(app):
    return app.test_client()
