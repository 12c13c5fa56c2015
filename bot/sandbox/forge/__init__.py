"""GitHub and GitLab on loopback, for the demo and the tests."""

from bot.sandbox.forge.local import LocalForge
from bot.sandbox.forge.project import MergeError, Pull

__all__ = ["LocalForge", "MergeError", "Pull"]
