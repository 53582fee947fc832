import pytest
from hypothesis import settings

from dutyline.examples.backstage import backstage
from dutyline.sandbox.world import demo_world
from dutyline.speech.recogniser import RecogniserName, load_recogniser
from dutyline.store.database import connect
from tests.call.talk import Talk
from tests.call.virtual import MONDAY

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def parakeet():
    return load_recogniser(RecogniserName.PARAKEET)


@pytest.fixture(scope="session")
def shared_stage():
    with backstage(demo_world()) as stage:
        yield stage


@pytest.fixture
def stage(shared_stage):
    """The demo world's back ends, as they are on `MONDAY`."""
    shared_stage.reset(MONDAY)
    return shared_stage


@pytest.fixture
def database(stage):
    with connect(stage.backends.pool.conninfo) as connection:
        yield connection


@pytest.fixture
def talking(stage, monkeypatch):
    monkeypatch.setattr(Talk, "stage", stage)
