"""The artwork, drawn as SVG when the site is built."""
