"""Pull requests on GitHub and GitLab."""

from adapters.forges.publishing import Forges

__all__ = ["Forges"]
