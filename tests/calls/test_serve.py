import asyncio

import httpx
import tomli_w

from dutyline.processes import free_port
from tests.calls.test_commands import DUTYLINE
from tests.calls.watching import until


async def test_serve_takes_a_call_and_starts_the_desk(site, office, tmp_path):
    port, log = free_port(), tmp_path / "serve.log"
    settings = {
        "database": site.database,
        "lines": ["clinic"],
        "asterisk": site.pbx.ari.model_dump(),
        "desk": {"port": port},
        "agents": [{"agi_port": free_port(), "health_port": free_port()}],
    }
    (tmp_path / "dutyline.toml").write_text(tomli_w.dumps(settings))
    with log.open("w") as output:
        serving = await asyncio.create_subprocess_exec(DUTYLINE, "serve", cwd=tmp_path, stderr=output)
    try:
        await until(lambda: "Ready for calls" in log.read_text(), seconds=120)
        await office.call()
        await until(lambda: "running on" in log.read_text(), seconds=60)
        async with httpx.AsyncClient(follow_redirects=True, trust_env=False) as http:
            assert 'type="password"' in (await http.get(f"http://127.0.0.1:{port}/")).text
        await office.hang_up_all()
        await office.journal.finished()
    finally:
        serving.terminate()
        assert await serving.wait() == 0
