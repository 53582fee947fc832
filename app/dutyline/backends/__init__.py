"""The organisation's own systems, and what a flow can ask of them."""
