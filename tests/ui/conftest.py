import pytest

from snakes_uno_tui.ui.game import gate


@pytest.fixture(autouse=True)
def open_gate(monkeypatch):
    """Tests press faster than any hand, so the guard against double presses is off."""
    monkeypatch.setattr(gate, "DOUBLE_PRESS_SECONDS", 0)
    monkeypatch.setattr(gate, "FIRST_REPEAT_SECONDS", 0)


@pytest.fixture
def slow_gate(open_gate, monkeypatch):
    """Every later press counts as part of one burst, however busy the machine is."""
    monkeypatch.setattr(gate, "DOUBLE_PRESS_SECONDS", 3600)
