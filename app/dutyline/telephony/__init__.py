"""Asterisk's REST interface and the RTP audio that goes with it."""
