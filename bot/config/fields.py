"""The kinds of value that the configuration holds, each with its own error."""

from __future__ import annotations

import re
from collections.abc import Callable
from datetime import timedelta
from typing import Annotated
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict

from bot.domain.durations import parse_duration
from bot.domain.schedules import Schedule


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


def _matching(pattern: str, advice: str) -> Callable[[str], str]:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(f"“{text}” {advice}")
        return text

    return check


def _timezone(name: str) -> str:
    try:
        return ZoneInfo(name).key
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ValueError(f"“{name}” is not a time zone. Write it like Europe/Berlin.") from None


def _duration(value: object) -> timedelta:
    return value if isinstance(value, timedelta) else parse_duration(str(value))


def _env_value(value: object) -> object:
    return str(value).lower() if isinstance(value, bool) else value


Name = Annotated[
    str,
    AfterValidator(
        _matching(r"\w[\w./@+-]{0,149}", "is not a name. Use letters, digits and . _ - / only.")
    ),
]
ChannelId = Annotated[
    str,
    AfterValidator(
        _matching(
            r"[CG][A-Z0-9]+",
            "is not a channel id. Copy the id, such as C0123ABC, from the channel's details.",
        )
    ),
]
PersonId = Annotated[
    str,
    AfterValidator(
        _matching(
            r"[UWS][A-Z0-9]+",
            "is not a Slack id. Use a member id (U0123ABC) or a user group's id (S0123ABC).",
        )
    ),
]
RoleArn = Annotated[
    str,
    AfterValidator(
        _matching(
            r"arn:[\w-]+:iam::\d{12}:role/\S+",
            "is not a role's ARN. Write it like arn:aws:iam::123456789012:role/drift.",
        )
    ),
]
StateSource = Annotated[
    str,
    AfterValidator(
        _matching(
            r"tfstate(\+s3)?://.+",
            "is not a state's address. Write it like tfstate://old/*.tfstate or "
            "tfstate+s3://bucket/**/*.tfstate.",
        )
    ),
]
QueueUrl = Annotated[
    str,
    AfterValidator(
        _matching(r"https?://[^/\s]+/\d{12}/[\w.-]+", "is not a queue's URL. Copy it from SQS.")
    ),
]
ScheduleText = Annotated[str, AfterValidator(lambda text: Schedule(" ".join(text.split())).text)]
Timezone = Annotated[str, AfterValidator(_timezone)]
Duration = Annotated[timedelta, BeforeValidator(_duration)]
EnvValue = Annotated[str, BeforeValidator(_env_value)]
