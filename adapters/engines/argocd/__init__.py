"""Argo CD applications, through its REST API."""
