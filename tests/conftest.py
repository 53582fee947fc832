import pytest
from hypothesis import settings

from dutyline.speech.recogniser import RecogniserName, load_recogniser

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def parakeet():
    return load_recogniser(RecogniserName.PARAKEET)
