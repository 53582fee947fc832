import subprocess
import sys

PROGRAM = """
import asyncio, ctypes, logging, resource, threading, warnings
early = logging.getLogger("library")
from dutyline.privacy.process import protect_process
protect_process()
logging.basicConfig(level=1)
secret = str(37074111 * 3)

def fail(*_):
    raise ValueError(secret)

class Doomed:
    __del__ = fail

async def failing_callback():
    asyncio.get_running_loop().call_soon(fail, secret)
    await asyncio.sleep(0)

print(resource.getrlimit(resource.RLIMIT_CORE), ctypes.CDLL(None).prctl(3, 0, 0, 0, 0))
early.log(5, "heard %s", secret, stack_info=True)
early.debug("in words: %s", ["een een een twee twee twee drie drie drie"])
early.info("%d", secret)
early.info("Call 12345678-1234-1234-1234-123456789012 at 2027-01-11 09:00:00,123 on http://127.0.0.1:54321")
warnings.warn(f"it was {secret}")
Doomed()
thread = threading.Thread(target=fail)
thread.start()
thread.join()
asyncio.run(failing_callback())
try:
    fail()
except ValueError as error:
    raise KeyError(secret) from error
"""


def test_nothing_that_a_protected_process_prints_has_the_number():
    result = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stdout) == (1, "(0, 0) 0\n")
    assert not [piece for piece in ("111222333", "twee") if piece in result.stderr]
    assert result.stderr.count("ValueError: #") == 4
    for kept in (
        "heard #",
        "UserWarning: it was #",
        "KeyError: '#'",
        "123456789012 at 2027-01-11 09:00:00,123",
        "1:54321",
    ):
        assert kept in result.stderr
