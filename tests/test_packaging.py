import tomllib
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_a_wheel_would_hold_every_package():
    """Setuptools cannot find packages by itself once folders are mapped, and a checkout hides the omission."""
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]["packages"]
    found = {".".join(path.parent.relative_to(ROOT).parts) for path in (ROOT / "bda_tutor").rglob("*.py")}
    assert len(found) > 10
    assert found - set(listed) == set()
