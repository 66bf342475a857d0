// The cards that a link leads to, for the first paint alone. It mirrors `shuffle.py` and
// `links.py`, and a test holds it equal to them. It judges no move: Python reads the link again.

const RANKS = "A23456789TJQK";
const SUITS = "CSHD";
const DECK = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

const ordinalOf = (game, [rank, suit]) =>
  game.descending.includes(suit) ? 12 - RANKS.indexOf(rank) : RANKS.indexOf(rank);

function smallPicker(number) {
  let state = Number(number);
  return (bound) => {
    state = (state * 214013 + 2531011) % 2 ** 31;
    return (state >> 16) % bound;
  };
}

// Python's `random.Random(number).random()`: the Mersenne Twister, seeded by an array.
function largePicker(number) {
  const [state, key, size] = [new Uint32Array(624), [], 624];
  for (let rest = number; rest; rest >>= 32n) key.push(Number(rest & 0xffffffffn));
  const spread = (at, factor) => Math.imul(state[at - 1] ^ (state[at - 1] >>> 30), factor);
  state[0] = 19650218;
  for (let at = 1; at < size; at++) state[at] = spread(at, 1812433253) + at;
  for (let turn = 0, at = 1; turn < 2 * size - 1; turn++) {
    const part = turn % key.length;
    if (turn < size) state[at] = (state[at] ^ spread(at, 1664525)) + key[part] + part;
    else state[at] = (state[at] ^ spread(at, 1566083941)) - at;
    if (++at === size) [state[0], at] = [state[size - 1], 1];
  }
  state[0] = 2 ** 31;

  let drawn = 0;
  function next() {
    const at = drawn++ % size;
    let bits = (state[at] & 0x80000000) | (state[(at + 1) % size] & 0x7fffffff);
    bits = state[at] = state[(at + 397) % size] ^ (bits >>> 1) ^ (bits & 1 ? 0x9908b0df : 0);
    bits ^= bits >>> 11;
    bits ^= (bits << 7) & 0x9d2c5680;
    bits ^= (bits << 15) & 0xefc60000;
    return (bits ^ (bits >>> 18)) >>> 0;
  }
  return (bound) => Math.floor((((next() >>> 5) * 2 ** 26 + (next() >>> 6)) / 2 ** 53) * bound);
}

function layOut(game, number, isOut, shuffles) {
  const isSmall = number < 32000n;
  const pick = (isSmall ? smallPicker : largePicker)(number);
  const deck = isSmall ? [...RANKS].flatMap((r) => [..."CDHS"].map((s) => r + s)) : [...DECK];
  for (let time = 0; time < shuffles; time++) {
    for (let last = deck.length - 1; last; last--) {
      const other = pick(last + 1);
      [deck[last], deck[other]] = [deck[other], deck[last]];
    }
  }
  const [cards, fans] = [deck.filter(isOut), Array.from({ length: game.fans }, () => [])];
  for (let row = 0, count = cards.length; row < game.depth; row++) {
    const isRagged = game.redeals || !game.startsHome;
    const width = isRagged ? Math.floor((count + row) / game.depth) : game.fans;
    for (const fan of fans.slice(0, Math.min(width, cards.length))) fan.push(cards.pop());
  }
  return fans;
}

function dealt(game, number) {
  const fans = layOut(game, number, (card) => ordinalOf(game, card) >= game.startsHome, 1);
  return { fans, number, redeals: game.redeals, isDrawn: false };
}

function written(origin) {
  const parts =
    /^FANS((?:-(?:0|(?:[2-9ATJQK][CSHD])+))+)(-DRAWN)?(?:-REDEALS(\d)(?:-DEAL(\d+))?)?$/;
  const [, words, drawn, redeals = 0, number = 1] = origin.match(parts) ?? [];
  const fans = words?.split("-").map((word) => word.match(/../g) ?? []);
  return (
    fans && { fans: fans.slice(1), number: BigInt(number), redeals: +redeals, isDrawn: !!drawn }
  );
}

// False for what is no move.
function playOn(game, table, word) {
  if (word === "R" && table.redeals) {
    const [out, shuffles] = [table.fans.flat(), 2 + game.redeals - table.redeals--];
    table.fans = layOut(game, table.number, (card) => out.includes(card), shuffles);
    return true;
  }
  const [, card, to] = word.match(/^([2-9ATJQK][CSHD])(\d+|H|T)$/) ?? [];
  const source = table.fans.find((fan) => fan.includes(card));
  const target = to === "H" ? [] : to === "T" ? source : table.fans[to - 1];
  table.isDrawn ||= Boolean(source) && source.at(-1) !== card;
  source?.splice(source.indexOf(card), 1);
  return Boolean(target?.push(card));
}

// Null for anything but a link as Clover writes it, with a whole deck.
// biome-ignore lint/correctness/noUnusedVariables: the first paint calls it
function tableOf(game, origin, moves = "") {
  const isNumber = /^[1-9]\d{0,19}$/.test(origin);
  const table = isNumber ? dealt(game, BigInt(origin)) : written(origin);
  const words = moves ? moves.split("-") : [];
  if (table?.fans.length !== game.fans || table.redeals > game.redeals) return null;
  if (!words.every((word) => playOn(game, table, word))) return null;
  const out = table.fans.flat();
  const isBefore = (card, other) =>
    card[1] !== other[1] || ordinalOf(game, card) < ordinalOf(game, other);
  table.home = DECK.filter((card) => out.every((other) => isBefore(card, other)));
  const isWhole = new Set(out).size === out.length && out.length + table.home.length === 52;
  return isWhole && out.length ? table : null;
}
