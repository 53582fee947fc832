# mypy: disable-error-code="import-not-found, misc"
"""A pipecat bot with its default turn detection (Silero and Smart Turn), Piper, and scripted answers.

    python bot.py PORT PIPER_VOICE whisper FOLDER
    python bot.py PORT PIPER_VOICE command PROGRAM ARGUMENT...

It speaks RTP on PORT. Each line of input is the caller's language and the next answer, which it gives whatever it
hears; it prints a line once nothing is left of the turn before. The transport adds as little as it can: no jitter
buffer, the quickest resampler, and no wait for a tick.
"""

import asyncio
import pickle
import socket
import struct
import subprocess
import sys
import time
from collections.abc import AsyncGenerator
from importlib.metadata import version
from pathlib import Path
from typing import Any

from loguru import logger
from pipecat.audio.utils import alaw_to_pcm, create_stream_resampler, pcm_to_alaw
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.frames import frames
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineParams, PipelineWorker
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import LLMContextAggregatorPair, LLMUserAggregatorParams
from pipecat.processors.frame_processor import FrameProcessor
from pipecat.services.piper.tts import PiperTTSService
from pipecat.services.settings import STTSettings
from pipecat.services.stt_service import SegmentedSTTService
from pipecat.services.whisper.stt import WhisperSTTService
from pipecat.transcriptions.language import Language
from pipecat.transports.base_input import BaseInputTransport
from pipecat.transports.base_output import BaseOutputTransport
from pipecat.transports.base_transport import TransportParams
from pipecat.utils.time import time_now_iso8601
from pipecat.workers.runner import WorkerRunner

PHONE_RATE, ALAW, FRAME_SECONDS = 8000, 8, 0.02
PLAYED_FRAMES = 30  # of each answer, since only its start is measured
SETTLING_SECONDS = 0.5
HEADER = struct.Struct("!BBHII")
PARAMS = TransportParams(audio_in_enabled=True, audio_out_enabled=True, audio_out_10ms_chunks=2)


class RtpOutput(BaseOutputTransport):
    def __init__(self, udp: socket.socket) -> None:
        super().__init__(PARAMS)
        self.peer: tuple[str, int] | None = None
        self.frames_left = 0
        self._udp, self._resampler, self._packets = udp, create_stream_resampler(), 0

    async def start(self, frame: Any) -> None:
        await super().start(frame)
        await self.set_transport_ready(frame)

    async def write_audio_frame(self, frame: Any) -> bool:
        if self.peer and self.frames_left:
            self.frames_left, self._packets = self.frames_left - 1, self._packets + 1
            header = HEADER.pack(0x80, ALAW, self._packets % 2**16, int(time.monotonic() * PHONE_RATE) % 2**32, 1)
            alaw = await pcm_to_alaw(frame.audio, frame.sample_rate, PHONE_RATE, self._resampler)
            self._udp.sendto(header + alaw, self.peer)
            await asyncio.sleep(FRAME_SECONDS)
        return True


class RtpInput(BaseInputTransport):
    def __init__(self, udp: socket.socket, output: RtpOutput) -> None:
        super().__init__(PARAMS)
        self._udp, self._output = udp, output

    async def start(self, frame: Any) -> None:
        await super().start(frame)
        await self.set_transport_ready(frame)
        self._receiving = asyncio.create_task(self._receive())
        print(
            ", ".join(f"{name} {version(name)}" for name in ("pipecat-ai", "faster-whisper", "piper-tts")), flush=True
        )

    async def _receive(self) -> None:
        resampler = create_stream_resampler(quality="QQ")
        while True:
            datagram, self._output.peer = await asyncio.get_running_loop().sock_recvfrom(self._udp, 2048)
            pcm = await alaw_to_pcm(datagram[HEADER.size :], PHONE_RATE, self.sample_rate, resampler)
            await self.push_audio_frame(frames.InputAudioRawFrame(pcm, self.sample_rate, 1))


class Script(FrameProcessor):
    """In the language model's place."""

    def __init__(self, output: RtpOutput) -> None:
        super().__init__()
        self.answer, self._output = "", output

    async def process_frame(self, frame: Any, direction: Any) -> None:
        await super().process_frame(frame, direction)
        if not isinstance(frame, frames.LLMContextFrame):
            await self.push_frame(frame, direction)
            return
        self._output.frames_left = PLAYED_FRAMES
        await self.push_frame(frames.LLMFullResponseStartFrame())
        await self.push_frame(frames.LLMTextFrame(self.answer))
        await self.push_frame(frames.LLMFullResponseEndFrame())


class CommandStt(SegmentedSTTService):
    wants_wav_segments = False

    def __init__(self, command: list[str]) -> None:
        super().__init__(settings=STTSettings(model=None, language=Language.EN))
        self._process: Any = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self._process.stdout
        self._process.stdout.readline()

    async def run_stt(self, audio: bytes) -> AsyncGenerator[Any, None]:
        def transcribe() -> str:
            pickle.dump((str(self._settings.language), self.sample_rate, audio), self._process.stdin)
            self._process.stdin.flush()
            return str(self._process.stdout.readline().decode().strip())

        if text := await asyncio.to_thread(transcribe):
            logger.debug(f"Transcription: [{text}]")
            yield frames.TranscriptionFrame(text, self._user_id, time_now_iso8601())


class Activity:
    """Whether a turn is open or a transcript is still to come, whose answer could pass for the next turn's."""

    def __init__(self, stt: Any, user: Any) -> None:
        self._is_transcribing = self._is_in_a_turn = False
        self._run_stt, stt.run_stt = stt.run_stt, self._transcribe
        user.add_event_handler("on_user_turn_started", lambda *_: setattr(self, "_is_in_a_turn", True))
        user.add_event_handler("on_user_turn_stopped", lambda *_: setattr(self, "_is_in_a_turn", False))

    async def ended(self) -> None:
        last = time.monotonic()
        while time.monotonic() - last < SETTLING_SECONDS:
            await asyncio.sleep(FRAME_SECONDS)
            last = time.monotonic() if self._is_transcribing or self._is_in_a_turn else last

    async def _transcribe(self, audio: bytes) -> AsyncGenerator[Any, None]:
        self._is_transcribing = True
        async for frame in self._run_stt(audio):
            yield frame
        self._is_transcribing = False


async def run(port: str, voice: str, kind: str, *arguments: str) -> None:
    udp = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    udp.setblocking(False)
    udp.bind(("127.0.0.1", int(port)))
    is_stock = kind == "whisper"
    stt = (
        WhisperSTTService(settings=WhisperSTTService.Settings(model=arguments[0]))
        if is_stock
        else CommandStt([*arguments])
    )
    tts = PiperTTSService(download_dir=Path(voice).parent, settings=PiperTTSService.Settings(voice=Path(voice).stem))
    # Otherwise it asks the caller to repeat when a transcript takes 5 s, and that would be timed as the answer.
    listening = LLMUserAggregatorParams(vad_analyzer=SileroVADAnalyzer(), empty_user_turn=None)
    user, assistant = LLMContextAggregatorPair(LLMContext(), user_params=listening)
    output = RtpOutput(udp)
    script = Script(output)
    pipeline = Pipeline([RtpInput(udp, output), stt, user, script, tts, output, assistant])
    worker = PipelineWorker(pipeline, params=PipelineParams(audio_out_sample_rate=PHONE_RATE))
    runner, activity = WorkerRunner(), Activity(stt, user)
    await runner.add_workers(worker)
    running = asyncio.create_task(runner.run())
    while line := await asyncio.to_thread(sys.stdin.readline):
        await activity.ended()
        output.frames_left = 0
        language, script.answer = line.strip().split(maxsplit=1)
        await worker.queue_frame(frames.STTUpdateSettingsFrame(delta=STTSettings(language=Language(language))))
        print(flush=True)
    await worker.cancel()
    await running


if __name__ == "__main__":
    asyncio.run(run(*sys.argv[1:]))
