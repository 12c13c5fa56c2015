"""Which call, and so who, most likely caused a finding."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime

from bot.domain.cloud_events import Means


@dataclass(frozen=True, slots=True)
class Attribution:
    name: str
    arn: str
    email: str
    """Empty unless the session or the user is named by one."""
    at: datetime
    means: Means
    event_name: str


class AttributionDeniedError(Exception):
    """The stack's identity may not read the trail. One line that says what to allow."""
