"""driftbot's core. Its Python modules are internal: only the documented surface is stable."""
