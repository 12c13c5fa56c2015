"""Harnesses and stand-ins that several test folders share."""
