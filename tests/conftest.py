import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Give every test, and every process that it starts, folders of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SNAKES_UNO_HOME", str(folder))
    for name in ("NO_COLOR", "COLUMNS", "LINES", "TEXTUAL_ANIMATIONS"):
        monkeypatch.delenv(name, raising=False)
    return folder


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    """A test that strays into hosting finds no address to listen on but 127.0.0.1."""
    monkeypatch.setattr("ifaddr.get_adapters", list)
