"""One package per infrastructure tool."""
