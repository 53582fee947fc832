"""Review: judging the day's calls, and teaching a line from them."""

import datetime as dt
from dataclasses import replace
from uuid import UUID

from starlette.responses import Response

from dutyline.desk.jobs import jobs
from dutyline.desk.routing import Pages, any_line
from dutyline.desk.visit import Visit, roles_on
from dutyline.errors import DutylineError
from dutyline.learning import teaching
from dutyline.learning.draft import KEYS, TEXT, Draft, draft_of
from dutyline.learning.site_examples import DRAFT, as_yaml, stored_examples
from dutyline.privacy.digits import MASK
from dutyline.sandbox.world import demo_world
from dutyline.store import lessons, reviews
from dutyline.store.journal import read_steps

pages = Pages()


def chosen_line(visit: Visit) -> str:
    line = visit.field("line") or next(iter(visit.lines), "")
    visit.require(line if line in visit.lines else "")
    return line


def chosen_day(visit: Visit, name: str) -> dt.date:
    try:
        day = dt.date.fromisoformat(visit.field(name) or str(dt.datetime.now(visit.timezone).date()))
    except ValueError:
        day = dt.date.min
    if not 2000 <= day.year <= 2999:
        raise DutylineError("That value cannot be used.")
    return day


@pages.get("/review", any_line, menu="Review")
def review(visit: Visit) -> Response:
    line, day, most = chosen_line(visit), chosen_day(visit, "day"), visit.desk.config.review_calls
    calls = reviews.calls_to_review(visit.db, line, day, visit.desk.lines[line].timezone, most)
    visit.record("Opened", f"/review {day}", line=line)
    return visit.page("review.html", line=line, day=day, one_day=dt.timedelta(1), most=most, calls=calls)


@pages.post("/review/calls/{call:uuid}/mark", any_line)
def mark(visit: Visit, call: UUID) -> Response:
    line, is_right = visit.require_call(call), visit.field("judgement") == "right"
    reviews.mark(visit.db, call, is_right, visit.account.staff)
    visit.record("Marked a call right" if is_right else "Marked a call wrong", line=line, call=call)
    return visit.back(to=f"/review?line={line}&day={chosen_day(visit, 'day')}#call-{call}")


@pages.get("/review/calls/{call:uuid}", any_line)
def learn(visit: Visit, call: UUID) -> Response:
    line = visit.require_call(call)
    steps, job = read_steps(visit.db, call), jobs.latest("example", line)
    job = job if job and job.subject == call else None
    draft = DRAFT.validate_python(job.request["draft"]) if job else draft_of(visit.desk.lines[line], steps)
    turns = [step.event for step in steps if step.event.get("span") == "turn" and not step.event["details"]["born"]]
    sentences = {text: each["understood"] for each in turns if " " in (text := _unmasked(each["text"]))}
    languages, labels = teaching.choices(line)
    visit.record("Opened", "/review/calls", line=line, call=call)
    return visit.page(
        "learn.html",
        **{"line": line, "call": call, "job": job, "draft": draft, "sentences": sentences},
        **{"spoken": languages, "labels": labels, "roles": roles_on([visit.desk.lines[line]])[line]},
    )


@pages.post("/review/calls/{call:uuid}/example", any_line)
def make_example(visit: Visit, call: UUID) -> Response:
    line = visit.require_call(call)
    draft = DRAFT.dump_python(_edited(visit, draft_of(visit.desk.lines[line], read_steps(visit.db, call))))
    jobs.start(visit.desk.config.database, "example", line, call, draft=draft, by=visit.account.staff)
    visit.record("Made an example call", line=line, call=call)
    return visit.back(to=f"/review/calls/{call}")


@pages.get("/review/training", any_line)
def training(visit: Visit) -> Response:
    line = chosen_line(visit)
    languages, labels = teaching.choices(line)
    visit.record("Opened", "/review/training", line=line)
    return visit.page(
        "training.html",
        **{"line": line, "job": jobs.latest("retrain", line), "spoken": languages, "labels": labels},
        **{"lessons": lessons.lessons(visit.db, line)[::-1], "examples": stored_examples(visit.db, line)},
    )


@pages.post("/review/sentences", any_line)
def teach(visit: Visit) -> Response:
    line, label = chosen_line(visit), visit.field("label")
    teaching.teach(visit.db, line, visit.field("language"), label, visit.field("sentence"), visit.account.staff)
    visit.record("Added a training sentence", label, line=line)
    return visit.back(visit.t("The sentence is added. It counts after the next retraining."))


@pages.post("/review/sentences/{number:int}/remove", any_line)
def forget(visit: Visit, number: int) -> Response:
    lessons.forget_lesson(visit.db, line := chosen_line(visit), number)
    visit.record("Removed a training sentence", number, line=line)
    return visit.back(visit.t("The next model will not have this sentence."))


@pages.post("/review/examples/{number:int}/remove", any_line)
def remove_example(visit: Visit, number: int) -> Response:
    lessons.remove_example(visit.db, line := chosen_line(visit), number)
    visit.record("Removed an example call", number, line=line)
    return visit.back(visit.t("The example call is removed."))


@pages.get("/review/examples.yaml", any_line)
def download_examples(visit: Visit) -> Response:
    line = chosen_line(visit)
    visit.record("Opened", "/review/examples.yaml", line=line)
    headers = {"Content-Disposition": f'attachment; filename="{line}-examples.yaml"'}
    written = as_yaml(list(stored_examples(visit.db, line).values()), demo_world())
    return Response(written, headers=headers, media_type="application/yaml")


@pages.post("/review/retrain", any_line)
def retrain(visit: Visit) -> Response:
    jobs.start(visit.desk.config.database, "retrain", line := chosen_line(visit))
    visit.record("Started retraining", line=line)
    return visit.back(to=f"/review/training?line={line}")


def _edited(visit: Visit, draft: Draft) -> Draft:
    replies = [
        replace(each, said=visit.field(f"reply-{place}")) if each.form in (TEXT, KEYS) else each
        for place, each in enumerate(draft.replies)
    ]
    name, route = visit.field("name")[:200] or draft.name, visit.field("route") or None
    return replace(draft, name=name, route=route, replies=replies)


def _unmasked(text: str) -> str:
    return " ".join(word for word in text.split() if MASK not in word)
