"""Pure rendering: data to Block Kit, terminal text or JSON."""
