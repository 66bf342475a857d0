// Puts the page into the chosen language. The cards show at once, and the words wait for its file.
{
  const letters = language.chosen.own_letters ? language.letters : {};
  let [said, figures] = [new Map(), {}];

  for (const [letter, glyph] of Object.entries(language.chosen.own_letters ? language.glyphs : {}))
    for (const rank of document.querySelectorAll(`[data-card^=${letter}] .rank`))
      rank.innerHTML = glyph;

  function translate(within) {
    const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { currentNode: node } = texts;
      const isKept = node.parentElement?.closest("[translate=no]");
      if (said.has(node.data.trim()) && !isKept) node.data = said.get(node.data.trim());
    }
    for (const name of clover.worded)
      for (const element of within.querySelectorAll(`[${name}]`)) {
        const text = said.get(element.getAttribute(name));
        if (text) element.setAttribute(name, text);
      }
  }

  function reword(values) {
    for (const [key, value] of Object.entries(values))
      if (said.has(value)) values[key] = said.get(value);
      else if (value && typeof value === "object") reword(value);
  }

  function putInto(file) {
    [said, figures] = [new Map(Object.entries(file.page)), file.figures];
    translate(document);
    document.querySelector("link[rel=manifest]").href = language.manifest;
    // What the first paint says before Python does.
    reword([clover.first, clover.coming, clover.games]);
    if (isLoading()) paintEarly();
    root.removeAttribute("data-untranslated");
  }

  clover.addHelp = () => {
    const source = document.getElementById("help");
    if (!source) return;
    const help = document.createRange().createContextualFragment(source.text);
    translate(help);
    for (const [id, html] of Object.entries(figures)) help.getElementById(id).innerHTML = html;
    for (const rank of help.querySelectorAll("[data-letter]"))
      rank.textContent = letters[rank.dataset.letter] ?? rank.dataset.letter;
    source.replaceWith(help);
  };

  async function fetchWords() {
    const file = await (await fetch(language.file)).json();
    putInto(file);
    return {
      sentences: file.sentences,
      names: clover.names.map((name) => [name, file.page[name]]),
    };
  }

  // Python waits for this. If the file does not come, it waits for good, behind the message.
  clover.words = (language.file ? fetchWords() : Promise.resolve({})).then(
    (words) => across(JSON.stringify({ ...words, letters })),
    () =>
      new Promise(() =>
        clover.fail(language.say("NO_FILE", { name: language.file.split("/")[1] })),
      ),
  );

  // The first use of any of these takes some 25 ms, so none is made before it is wanted.
  const DATES = {
    day: { day: "numeric", month: "short", year: "numeric" },
    month: { month: "long", year: "numeric" },
    weekday: { weekday: "short" },
  };
  clover.intl = {
    plural: (count) => new Intl.PluralRules(language.locale).select(count),
    count: (count) => count.toLocaleString(language.locale),
    share: (share) => share.toLocaleString(language.locale, { style: "percent" }),
    day: (day, style) =>
      new Date(day).toLocaleDateString(language.locale, { ...DATES[style], timeZone: "UTC" }),
    list: (count, isChoice) =>
      new Intl.ListFormat(language.locale, {
        type: isChoice ? "disjunction" : "conjunction",
      }).format(Array(count).fill("\0")),
    // Monday is 1. Firefox does not say.
    firstDay() {
      const region = new Intl.Locale(language.region ?? language.locale);
      return (region.getWeekInfo?.() ?? region.weekInfo)?.firstDay ?? 1;
    },
  };
}
