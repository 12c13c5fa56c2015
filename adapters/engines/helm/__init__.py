"""Helm releases: the stored manifest against the cluster."""
