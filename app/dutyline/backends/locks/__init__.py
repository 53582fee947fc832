"""The lock plan, which planners keep in a shared calendar. It is only ever read."""
