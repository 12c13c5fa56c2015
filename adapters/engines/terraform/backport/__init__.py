"""Edits the code to match the cloud, and proves the edit with a plan."""

from adapters.engines.terraform.backport.backporter import TerraformBackporter

__all__ = ["TerraformBackporter"]
