"""Terragrunt prepares a unit, which is then scanned and reverted as a Terraform root."""
