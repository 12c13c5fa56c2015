"""`python -m bot` is `driftbot`."""

from bot.cli.main import main

if __name__ == "__main__":
    main()
