from dutyline.agent.line_folder import installed_line, read_line
from dutyline.processes import free_port
from dutyline.setup.backend_checks import check_backends
from dutyline.store.database import connect


def test_the_doctor_asks_each_back_end(site):
    def levels(config):
        with connect(site.database) as connection:
            found = check_backends(config, site.state, lines, connection)
            return {each.subject: each.level for each in found if "bridge" not in each.state}

    lines = [read_line(name, *installed_line(name)) for name in ("barge", "clinic", "port")]
    names, config = ("agenda", "fleet", "locks", "cargo", "texts"), site.config
    assert levels(config) == dict.fromkeys(names, "ok")

    def changed(settings, **values):
        return settings.model_copy(update=values)

    broken = changed(
        config,
        agenda=changed(config.agenda, caldav=changed(config.agenda.caldav, password="wrong")),
        fleet=changed(config.fleet, password="wrong"),
        locks=changed(config.locks, password="wrong"),
        cargo=changed(config.cargo, dcsa=changed(config.cargo.dcsa, api_key="wrong", token=None)),
        texts=changed(config.texts, url=f"http://127.0.0.1:{free_port()}"),
    )
    assert levels(broken) == dict.fromkeys(names, "fault")
