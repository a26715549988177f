import json
import os
import shutil

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from bda_tutor.cli import main

settings.register_profile(
    "quick", derandomize=True, max_examples=40, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the real command in an empty folder; `.objects` of the result are the JSON lines that it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BDA_TUTOR_DEBUG", "1")

    def invoke(*args, status=0, input=None):
        result = CliRunner().invoke(main, [str(arg) for arg in args], input=input, catch_exceptions=False)
        assert result.exit_code == status, result.output
        result.objects = [json.loads(line) for line in result.stdout.splitlines() if line.startswith('{"')]
        return result

    return invoke


@pytest.fixture(scope="session")
def program():
    """Finds a program that a test needs. Without it the test skips, except in CI, which has them all."""

    def find(name):
        path = shutil.which(name)
        if path is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
        return path

    return find
