"""OpenAI's Whisper on whisper.cpp."""
