"""The local Slack, emulated cloud and sample stacks behind the demo and the tests."""
