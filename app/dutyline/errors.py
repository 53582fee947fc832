"""The error that users see."""


class DutylineError(Exception):
    """A problem that the user can put right. Commands print its message without a traceback."""
