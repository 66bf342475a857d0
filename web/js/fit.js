// What stands around the table has one size whatever it says, so that no card moves.
// Words that are too long for their place are set in smaller type.
{
  const isTooWide = (part) => part.scrollWidth > part.clientWidth;
  const isTooTall = (part) =>
    part.scrollHeight > part.clientHeight + (part.id === "message" ? 0 : 2);

  for (const place of document.querySelectorAll("[data-fit]")) {
    const parts = [place, ...place.querySelectorAll("h1, p, button")];
    const isOver = (part) =>
      isTooWide(part) || (part.matches("#message, button") && isTooTall(part));
    let [size, isDue] = [1, false];
    const fit = () => {
      isDue = false;
      if (size < 1) place.style.setProperty("--fit", 1);
      for (size = 1; size > 0.55 && parts.some(isOver); ) {
        size -= 0.05;
        place.style.setProperty("--fit", size);
      }
    };
    const soon = () => {
      if (!isDue) requestAnimationFrame(fit);
      isDue = true;
    };
    const resized = new ResizeObserver(soon);
    for (const part of parts) resized.observe(part);
    if (place.id === "message")
      new MutationObserver(() => place.firstChild && soon()).observe(place, { childList: true });
  }
}
