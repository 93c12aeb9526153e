import logging
import re

_LINK = re.compile(r"((?:/|%2F)(?:join|device)(?:/|%2F))[\w-]+", re.IGNORECASE)


class WithoutLinks(logging.Formatter):
    """Invite and device links are secrets, in a traceback as much as in a message."""

    def format(self, record: logging.LogRecord) -> str:
        return _LINK.sub(r"\1...", super().format(record))
