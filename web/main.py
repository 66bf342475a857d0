"""The page's entry point. PyScript runs it once the `clover` wheel and `ui` are unpacked."""

import traceback

from pyscript import window

try:
    from ui.start import start

    start()
except Exception as error:
    window.console.error(traceback.format_exc())
    window.clover.fail(f"{type(error).__name__}: {error}")
