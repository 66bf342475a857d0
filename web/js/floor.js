// Tells a browser that cannot run Clover so. It is a script of its own, in the oldest syntax,
// because such a browser may not even parse the others.
// biome-ignore-all lint/complexity/useArrowFunction: the oldest syntax
(function () {
  var needs = ["selector(:has(a))", "(container-type: size)", "(height: 1dvh)"];
  var isModern =
    window.CSS &&
    CSS.supports &&
    needs.every(function (need) {
      return CSS.supports(need);
    });
  try {
    // Pyodide's classes have static blocks.
    Function("class A { static {} }");
  } catch (_) {
    isModern = false;
  }
  var cause = "";
  if (!isModern) {
    cause = language.say("OLD_BROWSER");
  } else if (typeof WebAssembly !== "object") {
    cause = language.say("NO_WEBASSEMBLY");
  }
  if (cause) {
    document.documentElement.setAttribute("data-state", "failed");
    document.documentElement.setAttribute("data-unfit", "");
    document.getElementById("failure-text").textContent = language.say("FAILED", { cause: cause });
    document.getElementById("retry").hidden = true;
  }
})();
