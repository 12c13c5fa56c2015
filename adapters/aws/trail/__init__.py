"""CloudTrail's record of who called what: looked up afterwards, or read from a queue."""

from adapters.aws.trail.lookup import CloudTrail
from adapters.aws.trail.queue import Delivery, EventQueue
from adapters.aws.trail.records import parse_record

__all__ = ["CloudTrail", "Delivery", "EventQueue", "parse_record"]
