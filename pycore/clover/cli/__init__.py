"""The `clover` command."""

from clover.cli.commands import main

__all__ = ["main"]
