// Tells a browser that cannot run Clover so. It is a script of its own, in the oldest syntax,
// because such a browser may not even parse the others.
// biome-ignore-all lint/complexity/useArrowFunction: the oldest syntax
// biome-ignore-all lint/style/useTemplate: the oldest syntax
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
    cause = "this browser is too old. It needs iOS 16.4, Chrome 108 or Firefox 121, or later";
  } else if (typeof WebAssembly !== "object") {
    cause = "it needs WebAssembly, which this browser lacks or has switched off";
  }
  if (cause) {
    document.documentElement.setAttribute("data-state", "failed");
    document.documentElement.setAttribute("data-unfit", "");
    document.getElementById("failure-text").textContent = "Clover could not start: " + cause + ".";
    document.getElementById("retry").hidden = true;
  }
})();
