"""`driftbot.yaml` and the process's environment, validated."""

from bot.config.model import Aws, Config, Environment, Stack

__all__ = ["Aws", "Config", "Environment", "Stack"]
