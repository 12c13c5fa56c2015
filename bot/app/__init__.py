"""The wiring, where services meet their adapters. `bot.app.server.running` starts the bot."""
