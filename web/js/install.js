// The browser offers an install once, and perhaps before Python is there to hear it.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  clover.installer = event;
});
clover.installer = null;
