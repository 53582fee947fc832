"""A tanker barge company's line for its skippers."""
