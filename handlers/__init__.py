"""The way in: parse a Slack or HTTP request, call one service, answer."""
