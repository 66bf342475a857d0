"""Builds and serves the static site. None of this is sent to the browser."""

from clover.site.assemble import build
from clover.site.server import serve
from clover.site.tools import SiteError

__all__ = ["SiteError", "build", "serve"]
