"""The failure that the command line reports with no traceback."""


class CommandError(Exception):
    """Its text says what went wrong and what to do."""
