"""Scans that skip what has not changed. Whatever fails here is done again the plain way."""
