// Where a link's cards stand in the first paint. It mirrors `geometry.py` and `scene.py`, whose
// grids and sizes the build supplies, and a test holds it equal to them. It folds no run.

const total = (numbers) => numbers.reduce((sum, each) => sum + each, 0);

function fitted({ readable, index }, strip, height, strips, tops, room) {
  const step = strips
    ? Math.min(strip, Math.max((room - tops * height) / strips, readable))
    : strip;
  return [step, Math.min(height, Math.max((room - strips * step) / tops, index))];
}

// The top edge, strip and card height of each fan of a column; null where they cannot be read.
function columnBoxes(grid, sizes, fans) {
  const strips = fans.map(({ cards }) => Math.max(cards.length - 1, 0));
  const room = grid.bottom - grid.top - (fans.length - 1) * grid.gap;
  if (total(strips) * sizes.readable + fans.length * sizes.index > room) return null;
  const [strip, height] = fitted(
    sizes,
    sizes.readable,
    sizes.stub,
    total(strips),
    fans.length,
    room,
  );
  const lengths = strips.map((count) => count * strip + height);
  const starts = fans.map(({ row }) => grid.top + row * grid.rowHeight);
  for (let row = 1; row < fans.length; row++)
    starts[row] = Math.max(starts[row], starts[row - 1] + lengths[row - 1] + grid.gap);
  const boxes = [];
  for (let row = fans.length - 1, end = grid.bottom; row >= 0; row--) {
    const top = Math.min(starts[row], end - lengths[row]);
    boxes[row] = [top, ...fitted(sizes, sizes.strip, grid.cardHeight, strips[row], 1, end - top)];
    end = top - grid.gap;
  }
  return boxes;
}

// biome-ignore lint/correctness/noUnusedVariables: the first paint calls it
function sceneOf(game, table, sizes) {
  const scene = structuredClone(game.scene);
  const point = (grid, x, y) =>
    `--${grid.name}:${(100 * x) / grid.width}cqw ${(100 * y) / grid.height}cqh;`;
  const place = (card, pile, depth, count, style) => {
    const top = depth === count - 1 ? "" : null;
    const facts = { "data-pile": `${pile}`, "data-depth": `${depth}`, "data-top": top };
    scene[`card-${card}`] = { style: `${style}--z:${depth + 1};`, ...facts, "data-wanted": null };
  };
  if (game.hasDraw) scene.root["data-draw"] = table.isDrawn ? "used" : "unused";
  if (game.redeals) scene.root["data-redeals"] = `${table.redeals}`;
  scene.redeal = { "data-count": `${table.redeals}` };

  for (const suit of SUITS) {
    const [cards, leaf] = [table.home.filter((card) => card[1] === suit), scene[`home-${suit}`]];
    for (const card of cards) place(card, "home", ordinalOf(game, card), cards.length, leaf.style);
    leaf.style += `--grown:${cards.length / 13}`;
    leaf["data-full"] = cards.length === 13 ? "" : null;
  }
  table.fans.forEach((cards, fan) => {
    const [pile, count] = [fan + 1, cards.length];
    const facts = { "data-fan": `${pile}`, hidden: null, "data-empty": count ? null : "" };
    if (count || game.refills) scene[`fan-${pile}`] = { ...facts, style: "" };
    cards.forEach((card, depth) => {
      place(
        card,
        pile,
        depth,
        count,
        `--lean:${(2 * depth - count + 1) / Math.max(count - 1, 2)};`,
      );
    });
  });
  for (const grid of game.grids) {
    for (const [x, column] of grid.columns) {
      const all = column.map((fan, row) => ({ id: `fan-${fan + 1}`, cards: table.fans[fan], row }));
      const fans = all.filter(({ cards }) => cards.length || game.refills);
      const boxes = columnBoxes(grid, sizes, fans);
      if (!boxes) return null;
      boxes.forEach(([top, strip, height], row) => {
        const { id, cards } = fans[row];
        const at = (depth) => `${point(grid, x, top + depth * strip)}--${grid.name}-h:${height};`;
        scene[id].style += `${at(0)}--${grid.name}-span:${Math.max(cards.length - 1, 0) * strip};`;
        for (const [depth, card] of cards.entries()) scene[`card-${card}`].style += at(depth);
      });
    }
  }
  return scene;
}
