from hypothesis import given
from hypothesis import strategies as st

from dutyline.telephony.jitter import JitterBuffer
from dutyline.telephony.rtp import ALAW, FRAME_BYTES, SILENCE, Packet


def packet(number, start=0, source=1):
    return Packet(ALAW, number, (start + number * FRAME_BYTES) % 2**32, source, bytes([number]) * FRAME_BYTES)


def frames(packets):
    jitter, audio = JitterBuffer(0), b""
    for tick, each in enumerate(packets):
        jitter.push(each, tick * 0.02)
        audio += jitter.pull(tick * 0.02)
    return list((audio + jitter.flush())[::FRAME_BYTES])


@given(st.integers(2**32 - 2000, 2**32), st.sets(st.integers(0, 8)))
def test_swapped_and_repeated_packets_come_out_in_order_across_the_wrap(start, swaps):
    order = [0]
    for pair in range(9):
        order += [2 * pair + 2, 2 * pair + 1, 2 * pair + 1] if pair in swaps else [2 * pair + 1, 2 * pair + 2]
    assert frames([packet(number, start) for number in order]) == list(range(19))


def test_a_lost_packet_is_filled_so_that_time_is_kept():
    assert frames(map(packet, [0, 1, 3, 4, 5, 6, 7])) == [0, 1, 1, 3, 4, 5, 6, 7]


def test_a_new_source_or_clock_loses_nothing():
    assert frames([packet(1), packet(2, 10**6), packet(3, 5, source=2)]) == [1, 2, 3]


def test_fault_6_no_packets_at_all_is_silence():
    assert JitterBuffer(0).pull(1.0) == SILENCE * 8000


@given(st.binary(max_size=40))
def test_any_datagram_is_parsed_or_ignored(data):
    parsed = Packet.parse(data)
    assert parsed is None or parsed.payload in data
