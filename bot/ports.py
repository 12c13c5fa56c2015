"""What the services need from the outside. Every call blocks, so none runs on the event loop."""

from __future__ import annotations

from typing import Protocol

from bot.config import Stack
from bot.domain.scans import History, Scan


class Detector(Protocol):
    """Compares one kind of stack with the cloud. Called from several threads at once."""

    def discover(self, stack: Stack) -> list[Stack]:
        """The stacks that a configured glob stands for. Raises `ScanError` if there is none."""

    def scan(self, stack: Stack, history: History) -> Scan:
        """Writes nothing and takes no lock. Raises `ScanError` unless it saw the whole stack."""

    def close(self) -> None:
        """Stop the scans under way, and release what is held."""
