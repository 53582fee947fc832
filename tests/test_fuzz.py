"""Whatever arrives, the project's own parsers give an answer that keeps their promise, and raise nothing."""

import asyncio
import datetime as dt
import re

from hypothesis import example, given
from hypothesis import strategies as st

from dutyline.backends.locks.plan import CalendarItem, read_booking
from dutyline.language.spoken import numbers
from dutyline.language.spoken.birth_date import birth_date
from dutyline.language.spoken.references import spoken_references
from dutyline.language.spoken.vocabulary import LANGUAGES, vocabulary
from dutyline.language.spoken.when import moments
from dutyline.privacy.digits import mask_text, mask_window
from dutyline.privacy.search import has_id
from dutyline.processes import LOOPBACK, free_port
from dutyline.telephony.agi import LARGEST_REQUEST, answering_look_ups
from dutyline.telephony.jitter import LONGEST_JUMP, JitterBuffer
from dutyline.telephony.rtp import ALAW, FRAME_BYTES, SILENCE, Packet
from tests.call.virtual import MONDAY

ODD = [*"0139:./-,#'O", "07", "31", "999", "1985", "9999", "9" * 13, "NL", "UN", "ton", "euro", "٣", "½", "İ", "\0"]


@st.composite
def talk(draw):
    language = draw(st.sampled_from(LANGUAGES))
    known = [spellings[0] for section in vocabulary(language).sections.values() for spellings in section.values()]
    word = st.tuples(st.sampled_from(known) | st.sampled_from(ODD), st.sampled_from([" ", " ", ""])).map("".join)
    return "".join(draw(st.lists(word, min_size=2, max_size=14))), language


@given(talk(), st.booleans())
@example(("januari honderd ٣", "nl"), False)
def test_a_wish_is_never_in_the_past_and_a_birth_date_always(said, round_the_clock):
    wanted, born = moments(*said, MONDAY, round_the_clock).wanted, birth_date(*said, MONDAY.date())
    assert (born or dt.date.min) <= MONDAY.date() <= (wanted.date or dt.date.max)


@given(talk())
@example(("om 2½ uur", "nl"))
def test_numbers_are_digits_and_keep_their_order(said):
    edges = [edge for span in numbers.number_spans(*said) for edge in span[:2]]
    assert edges == sorted(edges)
    assert re.fullmatch("[0-9]*", numbers.digits(*said))
    assert all(each.isalnum() for each in spoken_references(*said, partial=True))


@given(talk(), st.from_regex("[1-9]{9}", fullmatch=True), st.sampled_from(["", " ", ", ", "."]), st.integers(0, 99))
def test_no_words_around_an_id_number_get_it_past_the_redactor(said, number, between, place):
    text, written = said[0], between.join(re.findall("...", number))
    text = f"{text[:place]} {written} {text[place:]}"
    assert number[1:8] not in re.sub(r"\D", "", mask_text(text))
    assert not re.search(r"\d", mask_window(text))


def test_the_audit_takes_any_number_of_known_references_in_a_row():
    assert not has_id("12345678 " * 2000, {"12345678"})


@given(st.from_regex(r"(SLZ|slz)?[- ]*\w{0,4}[- ]*\d{0,3}[:. ]\d{0,3}[- ]*\w{0,4}", fullmatch=True))
@example("SLZ-VKR-23:59-ZMW")
def test_a_lock_subject_gives_a_booking_on_its_own_day_or_none(subject):
    booking = read_booking(CalendarItem(subject, MONDAY, MONDAY), MONDAY.tzinfo)
    assert not booking or booking.at.date() == MONDAY.date()


@given(st.lists(st.tuples(st.integers(-9000, 9000) | st.integers(0, 2**32), st.integers(0, 1), st.integers(0, 400))))
def test_any_stream_of_packets_gives_bounded_audio_and_then_recovers(packets):
    jitter, timestamp, audio = JitterBuffer(0), 0, b""
    for tick, (step, source, size) in enumerate(packets):
        timestamp += step
        jitter.push(Packet.parse(bytes(Packet(ALAW, tick, timestamp, source, SILENCE * size))), tick * 0.02)
        audio += jitter.pull(tick * 0.02)
    assert len(audio) <= len(packets) * (LONGEST_JUMP + 400)
    for tick in range(len(packets), len(packets) + 70):
        jitter.push(Packet(ALAW, tick, (timestamp + tick * FRAME_BYTES) % 2**32, 0, b"x" * FRAME_BYTES), tick * 0.02)
        audio = jitter.pull(tick * 0.02)
    assert audio == b"x" * FRAME_BYTES


AGI_PIECES = [b"agi_callerid: ", b"agi_calleridname: ", b"+3211000001", b"\n", b"\n\n", b"x" * LARGEST_REQUEST]


@given(st.lists(st.sampled_from(AGI_PIECES) | st.binary(max_size=3)).map(b"".join))
@example(b"agi_callerid: +3211000001\n\n200 result=1\n")
def test_any_agi_request_gets_a_look_up_of_a_plain_number_or_none(request_bytes):
    asked, faults = [], []

    async def look_up(number):
        asked.append(number)
        return "nl"

    async def exchange():
        asyncio.get_running_loop().set_exception_handler(lambda _, fault: faults.append(fault))
        port = free_port()
        async with answering_look_ups(LOOPBACK, port, look_up):
            reader, writer = await asyncio.open_connection(LOOPBACK, port)
            writer.write(request_bytes)
            writer.write_eof()
            await asyncio.gather(reader.read(), return_exceptions=True)
            writer.close()

    asyncio.run(exchange())
    assert not faults
    assert all(re.fullmatch(r"(\+\d{6,15})?", each) for each in asked)
