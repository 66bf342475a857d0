"""The site's other languages. Each is one gettext catalogue in `web/languages/`."""
