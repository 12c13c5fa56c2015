"""Durable jobs and the clock: the only importer of DBOS and APScheduler."""
