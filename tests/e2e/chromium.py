"""Finds Chromium. Run as a script, it installs one if there is none."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

UNOPTIMISED = "--js-flags=--liftoff-only"
"""A test is over before optimising the interpreter's WebAssembly could pay."""

# The first two lines are pages of the browser's own, which take a second of work for each window.
# The flag replaces Playwright's, so the rest are what that turns off to keep a run steady.
_UNWANTED = """
    WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup
    InitialWebUI WebUIReloadButton PreloadTopChromeWebUI
    AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose PaintHolding MediaRouter
    HttpsUpgrades HttpsFirstBalancedModeAutoEnable ThirdPartyStoragePartitioning OptimizationHints
    AvoidCorsURLLoaderRestartOnRedirect NetworkTimeServiceQuerying PreconnectToSearch AimEnabled
    LensOverlay
"""


def on_path():
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def options(*flags):
    # With no screen, drawing in software is cheaper than on an emulated graphics card.
    args = ["--disable-gpu", f"--disable-features={','.join(_UNWANTED.split())}", *flags]
    return {"executable_path": on_path(), "channel": "chromium", "args": args}


def launch(playwright, *flags):
    return playwright.chromium.launch(**options(*flags))


def kill(browser):
    """End all of a launched browser's processes at once, as a crash or a task manager would."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    group = os.getpgid(next(each["id"] for each in processes if each["type"] == "browser"))
    assert group != os.getpgrp(), "Playwright gives each browser a process group of its own"
    os.killpg(group, signal.SIGKILL)


def is_installed():
    with sync_playwright() as playwright:
        return bool(on_path()) or Path(playwright.chromium.executable_path).exists()


def install():
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    # A bare machine lacks Chromium's libraries too, and only root can add them.
    download = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    if subprocess.run(download).returncode == 0:
        if is_root:
            subprocess.run([sys.executable, "-m", "playwright", "install-deps", "chromium"])
    elif is_root and shutil.which("apt-get"):
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-qq"], env=quiet, check=True)
        packages = ["--no-install-recommends", "chromium", "fonts-liberation"]
        subprocess.run(["apt-get", "install", "-qqy", *packages], env=quiet, check=True)
    else:
        sys.exit("Could not download Chromium. Install it so that `chromium` is on PATH.")


if __name__ == "__main__" and not is_installed():
    install()
