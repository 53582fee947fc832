"""A port forwarder's line for brokers and drivers."""
