"""Pulumi stacks, through the `pulumi` program."""
