"""The command line. Commands import what they need when run, to start quickly."""
