"""The desk: the pages on which staff supervise the agent. It shares only the database with calls."""
