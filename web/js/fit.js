// The coach's place has one size, so a thought that is too long for it is set in smaller type.
{
  const message = document.getElementById("message");
  const fit = () => {
    for (let size = 1; size > 0.5; size -= 0.07) {
      message.style.setProperty("--fit", size);
      if (message.scrollHeight <= message.clientHeight) break;
    }
  };
  new MutationObserver(() => message.firstChild && requestAnimationFrame(fit)).observe(message, {
    childList: true,
  });
  new ResizeObserver(fit).observe(message.parentElement);
}
