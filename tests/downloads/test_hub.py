import hashlib
import random
import socket
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from dutyline.downloads.hub import DownloadError, fetch

CONTENT = random.Random(0).randbytes(1_000_000)
SHA256 = hashlib.sha256(CONTENT).hexdigest()
FILE = ("maker/model", "c0ffee", "onnx/model.bin")


class Hub(ThreadingHTTPServer):
    """Redirects to where the bytes are, as the real one does."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.starts = []
        self.refusal = None
        self.honours_ranges = True
        self.stop_after = None
        self.hang_up = threading.Event()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        hub = self.server
        if self.path == "/maker/model/resolve/c0ffee/onnx/model.bin":
            return self.answer(hub.refusal or 302, {"Location": "/blob"})
        if self.path != "/blob":
            return self.answer(404)
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if hub.honours_ranges else 0
        hub.starts.append(start)
        if start >= len(CONTENT):
            return self.answer(416)
        stop_after, hub.stop_after = hub.stop_after, None
        self.answer(206 if start else 200, {"Content-Length": len(CONTENT) - start})
        self.wfile.write(CONTENT[start:stop_after])
        if stop_after:
            hub.hang_up.wait()

    def answer(self, status, headers=None):
        self.send_response(status)
        for name, value in (headers or {}).items():
            self.send_header(name, str(value))
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tmp_path, monkeypatch):
    with Hub() as server:
        monkeypatch.setenv("DUTYLINE_CACHE", str(tmp_path))
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.hang_up.set()
        server.shutdown()


@pytest.fixture
def partial(tmp_path):
    path = tmp_path / "hub/maker/model/c0ffee/onnx/model.bin.partial"
    path.parent.mkdir(parents=True)
    path.touch()
    return path


def test_a_file_is_downloaded_once_with_progress_on_stderr(hub, capfd):
    path = fetch(*FILE, SHA256)
    hub.refusal = 500
    assert fetch(*FILE, SHA256) == path
    assert path.read_bytes() == CONTENT
    out, err = capfd.readouterr()
    assert out == ""
    assert "maker/model" in err


def test_a_killed_download_resumes(hub, partial):
    hub.stop_after = 600_000
    with subprocess.Popen([sys.executable, "-c", f"from dutyline.downloads.hub import fetch; fetch{FILE}"]) as first:
        while partial.stat().st_size < 500_000 and first.poll() is None:
            time.sleep(0.01)
        first.kill()
    held = partial.stat().st_size
    assert 500_000 <= held <= 600_000
    assert fetch(*FILE, SHA256).read_bytes() == CONTENT
    assert hub.starts == [0, held]


@pytest.mark.parametrize("stalls", [False, True])
def test_a_dropped_or_stalled_connection_is_reported_and_resumes(hub, monkeypatch, stalls):
    hub.stop_after = 600_000
    if not stalls:
        hub.hang_up.set()
    with monkeypatch.context() as impatient:
        impatient.setenv("HF_HUB_DOWNLOAD_TIMEOUT", "1")
        with pytest.raises(DownloadError, match=r"the connection to 127\.0\.0\.1 failed"):
            fetch(*FILE)
    assert fetch(*FILE).read_bytes() == CONTENT
    assert hub.starts == [0, 600_000]


def test_a_mirror_that_ignores_ranges_starts_the_file_again(hub, partial):
    hub.honours_ranges = False
    partial.write_bytes(CONTENT[:1000])
    assert fetch(*FILE).read_bytes() == CONTENT


def test_a_download_that_was_killed_after_its_last_byte_is_kept(hub, partial):
    partial.write_bytes(CONTENT)
    assert fetch(*FILE, SHA256).read_bytes() == CONTENT
    assert hub.starts == [len(CONTENT)]


def test_a_damaged_download_is_thrown_away(hub, partial):
    partial.write_bytes(b"damaged")
    with pytest.raises(DownloadError, match="wrong checksum"):
        fetch(*FILE, SHA256)
    assert fetch(*FILE, SHA256).read_bytes() == CONTENT


@pytest.mark.parametrize(("status", "cause"), [(403, "403 Forbidden"), (404, "404 Not Found")])
def test_a_refusal_is_named(hub, status, cause):
    hub.refusal = status
    with pytest.raises(DownloadError, match=f"maker/model/onnx/model.bin: 127.0.0.1 answered {cause}"):
        fetch(*FILE)


def test_being_offline_is_named(hub, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        with pytest.raises(DownloadError, match="Connection refused"):
            fetch(*FILE)


def test_a_full_disk_is_named(hub, partial):
    partial.unlink()
    partial.symlink_to("/dev/full")
    with pytest.raises(DownloadError, match="No space left on device"):
        fetch(*FILE)
