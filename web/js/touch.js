// A quick drag that the page lets pass ends in a fling, though nothing scrolls. Chromium then takes
// the next tap as meant to stop the fling, and sends no click.
document
  .getElementById("stage")
  .addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), {
    passive: false,
  });
