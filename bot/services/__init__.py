"""Use cases. Each owns its transaction, blocks, and is called off the event loop."""
