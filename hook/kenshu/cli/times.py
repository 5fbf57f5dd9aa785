"""Times are UTC in files and in JSON, and local wherever a person reads them."""

import re
import unicodedata
from datetime import date, datetime, timedelta, timezone

from kenshu.cli.screen import Failure

HOURS = {"m": 1 / 60, "h": 1, "d": 24, "w": 168}


def parse(time: str | float) -> datetime | None:
    """An ISO 8601 text or seconds since the epoch, in the local zone. A text with no zone is UTC."""
    try:
        if not isinstance(time, str):
            return datetime.fromtimestamp(time).astimezone()
        # Python 3.10 reads neither "Z" nor every length of fraction.
        text = re.sub(r"\.(\d+)", lambda digits: f".{digits[1]:0<6.6}", time).replace("Z", "+00:00")
        moment = datetime.fromisoformat(text)
        return moment.replace(tzinfo=moment.tzinfo or timezone.utc).astimezone()
    except (ValueError, OverflowError, OSError):
        return None


def epoch(time: str) -> float:
    """For ordering. A stop with no time comes before all others."""
    return moment.timestamp() if (moment := parse(time)) else 0


def local(time: str | float) -> str:
    return f"{moment:%Y-%m-%d %H:%M}" if (moment := parse(time)) else "-"


def zone() -> str:
    return f"{datetime.now().astimezone():%Z}"


def since(text: str | None) -> float:
    """The moment that `--since` names. A date begins at local midnight."""
    if not text:
        return float("-inf")
    typed = unicodedata.normalize("NFKC", text).lower()
    try:
        if age := re.fullmatch(r"(\d{1,5})([mhdw])", typed):
            return (datetime.now(timezone.utc) - timedelta(hours=int(age[1]) * HOURS[age[2]])).timestamp()
        return datetime.combine(date.fromisoformat(typed.replace("/", "-")), datetime.min.time()).timestamp()
    except (ValueError, OverflowError):
        raise Failure("usage.since", text=text) from None
