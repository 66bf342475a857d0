// Chooses the language: the one from Settings, or else the first of the browser's that Clover has.
// It comes before floor.js, and so is in the oldest syntax too.
// biome-ignore-all lint/complexity/useArrowFunction: the oldest syntax
window.language = (function () {
  var all = JSON.parse(document.getElementById("languages").textContent);
  var tags = [].slice.call(navigator.languages || [navigator.language]).filter(isTag);
  var chosen = JSON.parse(document.getElementById("usual-choice").textContent);
  try {
    chosen = JSON.parse(localStorage.getItem("clover:language")) || chosen;
  } catch (_) {
    // Storage is refused, and the browser's languages decide.
  }
  // On Linux a browser may pass on the system's `C` or `en-US@posix`, which `Intl` refuses.
  function isTag(tag) {
    try {
      return Intl.getCanonicalLocales(tag).length;
    } catch (_) {
      return false;
    }
  }
  function ours(tag) {
    return [tag, String(tag).split("-")[0]].filter(function (each) {
      return Object.keys(all).indexOf(each) >= 0;
    })[0];
  }
  var tag = ours([chosen.language].concat(tags, "en").filter(ours)[0]);
  var found = all[tag];
  found.tag = tag;
  found.chosen = chosen;
  // The reader's own region, for dates and numbers.
  found.locale =
    tags.filter(function (each) {
      return ours(each) === tag;
    })[0] || tag;
  found.region = tags[0];
  found.say = function (name, slots) {
    return found.start[name].replace(/\{(\w+)\}/g, function (_, slot) {
      return slots[slot];
    });
  };
  document.documentElement.lang = tag;
  document.getElementById("retry").textContent = found.say("RETRY");
  if (found.file) document.documentElement.setAttribute("data-untranslated", "");
  return found;
})();
