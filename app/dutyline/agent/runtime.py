"""Settings of the interpreter and of the C library, for a process that paces audio beside large models."""

import ctypes
import sys

_MMAP_THRESHOLD, _ARENAS = -3, -8  # mallopt's parameters


def tune_runtime() -> None:
    sys.setswitchinterval(0.001)  # every packet that is sent gives the interpreter away, by default for up to 5 ms
    # Otherwise each thread's heap keeps the most that a long sentence ever needed.
    ctypes.CDLL(None).mallopt(_MMAP_THRESHOLD, 2**21)
    ctypes.CDLL(None).mallopt(_ARENAS, 2)
