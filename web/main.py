"""The page's entry point. PyScript runs it once it has fetched `page.zip`: `clover` and `ui`."""

import gc
import traceback

from pyscript import window

# What starting makes lasts as long as the page, so the collector is spared looking at it.
# `start` turns it on again.
gc.disable()
# Once Retry has been pressed, a reload is on its way, and must not interrupt a game.
if not window.clover.retrying:
    try:
        from ui.start import start

        start()
    except Exception as error:
        window.console.error(traceback.format_exc())
        window.clover.fail(f"{type(error).__name__}: {error}")
