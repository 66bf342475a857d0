// Puts the page into the chosen language. The cards show at once, and the words wait for its file.

const ATTRIBUTES = [
  "aria-label",
  "alt",
  "placeholder",
  "title",
  "data-note",
  "data-waiting-for",
  "content",
];
const hasOwnLetters = language.chosen.own_letters !== false;
const letters = hasOwnLetters ? language.letters : {};

for (const [letter, glyph] of Object.entries(hasOwnLetters ? language.glyphs : {}))
  for (const rank of document.querySelectorAll(`[data-card^=${letter}] .rank`))
    rank.innerHTML = glyph;

function translate(within, said) {
  const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { currentNode: node } = texts;
    const isKept = node.parentElement?.closest("[translate=no]");
    if (said.has(node.data.trim()) && !isKept) node.data = said.get(node.data.trim());
  }
  for (const name of ATTRIBUTES)
    for (const element of within.querySelectorAll(`[${name}]`)) {
      const text = said.get(element.getAttribute(name));
      if (text) element.setAttribute(name, text);
    }
}

function putInto({ page, figures }) {
  const said = new Map(Object.entries(page));
  const help = document.getElementById("help").content;
  translate(document, said);
  translate(help, said);
  for (const [id, html] of Object.entries(figures)) help.getElementById(id).innerHTML = html;
  for (const rank of help.querySelectorAll("[data-letter]"))
    rank.textContent = letters[rank.dataset.letter] ?? rank.dataset.letter;
  document.querySelector("link[rel=manifest]").href = language.manifest;
  // What the first paint says before Python does.
  const reworded = JSON.stringify(clover, (_, value) => said.get(value) ?? value);
  const { first, coming, games } = JSON.parse(reworded);
  Object.assign(clover, { first, coming, games });
  if (isLoading()) paintEarly();
  root.removeAttribute("data-untranslated");
}

async function fetchWords() {
  const file = await (await fetch(language.file)).json();
  putInto(file);
  return { sentences: file.sentences, names: clover.names.map((name) => [name, file.page[name]]) };
}

// Python waits for this. If the file does not come, it waits for good, behind the message.
clover.words = (language.file ? fetchWords() : Promise.resolve({})).then(
  (words) => across(JSON.stringify({ ...words, letters })),
  () =>
    new Promise(() => clover.fail(language.say("NO_FILE", { name: language.file.split("/")[1] }))),
);

// Made while Python is starting, since the first of each kind takes some milliseconds.
setTimeout(() => {
  const { locale } = language;
  const dates = {
    day: { day: "numeric", month: "short", year: "numeric" },
    month: { month: "long", year: "numeric" },
    weekday: { weekday: "short" },
  };
  const [plurals, counts] = [new Intl.PluralRules(locale), new Intl.NumberFormat(locale)];
  const all = new Intl.ListFormat(locale);
  const region = new Intl.Locale(language.region ?? locale);
  clover.intl = {
    plural: (count) => plurals.select(count),
    count: (count) => counts.format(count),
    share: (share) => share.toLocaleString(locale, { style: "percent" }),
    day: (day, style) =>
      new Date(day).toLocaleDateString(locale, { ...dates[style], timeZone: "UTC" }),
    list: (count, isChoice) =>
      (isChoice ? new Intl.ListFormat(locale, { type: "disjunction" }) : all).format(
        Array(count).fill("\0"),
      ),
    // Monday is 1. Firefox does not say.
    firstDay: (region.getWeekInfo?.() ?? region.weekInfo)?.firstDay ?? 1,
  };
});
