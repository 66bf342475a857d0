// Lists what is wrong with the page as it is laid out now: text or a control that overlaps another
// or a card, or is cut off. What can be scrolled to, up or down, is not cut off.
() => {
  const SLACK = 1.5;
  const CONTROL = "button:not(.fan, .leaf), select, input, textarea, summary, a, [data-action]";
  const scope = [...document.querySelectorAll(":modal")].at(-1) ?? document.getElementById("app");
  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen, svg");
  const nameOf = (element) =>
    element.id ? `#${element.id}` : `<${element.localName} ${element.innerText.slice(0, 24)}>`;
  const sides = ({ left, top, right, bottom }) => ({ left, top, right, bottom });
  const shared = (a, b) => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const isThere = (box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;
  const isWider = (box, frame) => box.left < frame.left - SLACK || box.right > frame.right + SLACK;
  const isTaller = (box, frame) => box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK;
  const [faults, items] = [new Set(), []];

  for (const control of [...scope.querySelectorAll(CONTROL)].filter(isSeen)) {
    const [box, style] = [sides(control.getBoundingClientRect()), getComputedStyle(control)];
    // A slider's padding is touch area alone.
    if (control.type === "range") box.top += parseFloat(style.paddingTop) + 4;
    // So is all but the icon of a bare button that lies over words.
    if (control.id === "name-rules") {
      if (box.bottom - box.top > 100) faults.add("#name-rules reaches over the table");
      Object.assign(box, sides(control.firstElementChild.getBoundingClientRect()));
    }
    items.push({ element: control, name: nameOf(control), box });
    if (control.localName === "select") {
      const pen = new OffscreenCanvas(1, 1).getContext("2d");
      pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
      const room = control.clientWidth - parseFloat(style.paddingLeft) * 2 - 12;
      const lines = Math.floor(control.clientHeight / parseFloat(style.fontSize) / 1.2);
      const allowed = style.whiteSpace === "normal" ? room * lines : room;
      if (pen.measureText(control.selectedOptions[0]?.text ?? "").width > allowed)
        faults.add(`${nameOf(control)} cuts off its choice`);
    } else if (control.localName === "button" && control.scrollWidth > control.clientWidth + 2) {
      faults.add(`${nameOf(control)} is too narrow for what it holds`);
    }
  }
  const [walker, range] = [document.createTreeWalker(scope, NodeFilter.SHOW_TEXT), new Range()];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const element = node.parentElement;
    if (!node.data.trim() || !isSeen(element) || element.closest("select, textarea")) continue;
    for (const { 0: word, index } of node.data.matchAll(/[\p{sc=Latn}\p{sc=Cyrl}]{2,14}/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const isHyphenated = getComputedStyle(element).hyphens === "auto";
      if (range.getClientRects().length > 1 && !isHyphenated) faults.add(`"${word}" is broken`);
    }
    range.selectNode(node);
    const ink = parseFloat(getComputedStyle(element).fontSize) * 0.45;
    for (const line of range.getClientRects()) {
      const middle = (line.top + line.bottom) / 2;
      const box = { ...sides(line), top: middle - ink, bottom: middle + ink };
      items.push({ element, name: `"${node.data.trim().slice(0, 24)}"`, box, isText: true });
    }
  }

  for (const item of items) {
    const owner = item.isText && item.element.closest(CONTROL)?.getBoundingClientRect();
    if (owner && (isWider(item.box, owner) || isTaller(item.box, owner)))
      faults.add(`${item.name} spills out of its control`);
    let [box, scrolls] = [item.box, false];
    for (let up = item.element; up; up = up.matches(":modal") ? document.documentElement : up.parentElement) {
      const { overflowY } = getComputedStyle(up);
      if (overflowY === "visible" || (up === item.element && !item.isText)) continue;
      const frame = up.getBoundingClientRect();
      scrolls ||= overflowY === "auto" && box.top >= frame.top - up.scrollTop - SLACK;
      if (isThere(box) && (isWider(box, frame) || (!scrolls && isTaller(box, frame))))
        faults.add(`${item.name} is cut off by ${nameOf(up)}`);
      // What has scrolled out of sight is still compared with what scrolls along with it.
      if (scrolls && !item.scroller) Object.assign(item, { scroller: up, whole: box });
      box = shared(box, frame);
    }
    item.box = box;
  }

  const shown = items.filter(({ box, whole }) => isThere(whole ?? box));
  const cards = scope.matches(":modal") ? [] : [...document.querySelectorAll(".card")];
  const cardBoxes = cards.map((card) => card.getBoundingClientRect());
  shown.forEach((item, index) => {
    for (const other of shown.slice(index + 1)) {
      const isOwn = !item.isText && item.element.contains(other.element);
      const part = item.scroller && item.scroller === other.scroller ? "whole" : "box";
      if (!isOwn && isThere(shared(item[part], other[part])))
        faults.add(`${item.name} overlaps ${other.name}`);
    }
    // A turned card fills only a part of its box, so the browser is asked.
    for (const near of cardBoxes.map((box) => shared(box, item.box)).filter(isThere)) {
      const [x, y] = [(near.left + near.right) / 2, (near.top + near.bottom) / 2];
      if (document.elementsFromPoint(x, y).some((each) => each.matches(".card")))
        faults.add(`${item.name} overlaps a card`);
    }
  });
  for (const panel of cards.length ? document.querySelectorAll("#bar, #notice") : []) {
    const box = panel.getBoundingClientRect();
    if (isSeen(panel) && cardBoxes.some((card) => isThere(shared(card, box))))
      faults.add(`${nameOf(panel)} covers a card`);
    for (const item of shown.filter(({ element }) => !panel.contains(element)))
      if (isSeen(panel) && isThere(shared(item.box, box)))
        faults.add(`${nameOf(panel)} covers ${item.name}`);
  }
  for (const place of scope.querySelectorAll("[data-fit]")) {
    for (const { element, name } of shown.filter((item) => place.contains(item.element)))
      if (parseFloat(getComputedStyle(element).fontSize) < 9.5) faults.add(`${name} is too small`);
  }
  if (!shown.length) faults.add("there is nothing to see");
  return [...faults];
};
