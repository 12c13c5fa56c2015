"""Puts chosen hand changes back, and nothing else."""
