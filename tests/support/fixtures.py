"""Fixtures for tests of the whole bot. `pyproject.toml` loads them as a plugin."""

from datetime import timedelta

import pytest

from tests.support.paper_engine import sample_engine
from tests.support.workplace import Workplace, local_slack


@pytest.fixture
def engine(monkeypatch):
    """Puts the paper engine in place of the real ones."""
    paper = sample_engine()

    def make(folder):
        paper.closed = False
        return {"terraform": paper}

    monkeypatch.setattr("bot.app.wiring.make_detectors", make)
    return paper


@pytest.fixture
async def slack():
    async with local_slack() as workspace:
        yield workspace


@pytest.fixture
async def place(slack, tmp_path, monkeypatch):
    """A workplace whose bot is not started yet. Slack must have refused nothing by the end."""
    monkeypatch.setattr("adapters.slack._Pace.wait", lambda *_: None)
    monkeypatch.setattr("bot.services.scanning.RETRY_AFTER", timedelta(0))
    workplace = Workplace(slack, tmp_path)
    yield workplace
    await workplace.stop()
    assert slack.violations == []


@pytest.fixture
async def bot(engine, place):
    return await place.start()
