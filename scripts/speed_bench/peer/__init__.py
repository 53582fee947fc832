"""pipecat, to compare with. `bot` and `whisper` run in its own environment, and import nothing of Dutyline."""
