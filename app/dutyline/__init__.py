"""A self-hosted voice agent for Asterisk."""
