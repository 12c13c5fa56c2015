"""A local Slack that unmodified Bolt and slack_sdk talk to, and that keeps Slack's limits."""

from bot.sandbox.slack.local import LocalSlack
from bot.sandbox.slack.records import Ack, Call, Ping, Violation
from bot.sandbox.slack.surfaces import File, Message, View

__all__ = ["Ack", "Call", "File", "LocalSlack", "Message", "Ping", "View", "Violation"]
