// Items to put in order. Each that is tapped takes the next place, and a second tap takes it back.

import { fill, html } from "../../dom.js";
import { say } from "../../words.js";
import {
  badge,
  colouredItem,
  letter,
  mention,
  mistake,
  optionNodes,
  tick,
  tile,
  tileList,
} from "../options.js";

/** @param {number} at */
function place(at) {
  return html("span", { class: "place" }, `${at + 1}.`);
}

/** @type {import("../shapes.js").Kind} */
export const order = {
  isReady: (placed, { options }) => placed.length === options.length,

  ask({ options }, draft) {
    /** @type {number[]} */
    let placed = draft.value ?? [];
    const waiting = () => [...options.keys()].filter((at) => !placed.includes(at));
    const places = options.map(() => html("span", { class: "place" }));
    const tiles = options.map((option, at) => {
      const nodes = [draft.isOpen || draft.value ? places[at] : null, badge(letter(at))];
      return tile(`item-${at}`, [nodes, optionNodes(option)], draft.isOpen && (() => toggle(at)));
    });
    const items = tiles.map((each, at) => colouredItem(at, each));
    const list = tileList(options, items, "order");

    function paint() {
      items.forEach((item, at) => {
        const isPlaced = placed.includes(at);
        item.classList.toggle("placed", isPlaced);
        fill(places[at], isPlaced && `${placed.indexOf(at) + 1}.`);
        if (draft.isOpen) tiles[at].setAttribute("aria-pressed", String(isPlaced));
      });
      list.append(...[...placed, ...waiting()].map((at) => items[at]));
    }

    /** @param {number} at */
    function toggle(at) {
      const wasPlaced = placed.includes(at);
      placed = wasPlaced ? placed.filter((each) => each !== at) : [...placed, at];
      paint();
      draft.change(placed);
      if (waiting().length) tiles[wasPlaced ? at : waiting()[0]].focus();
      else draft.offerSending();
    }

    paint();
    return { replies: list, isColumn: true, hint: say("respond.order") };
  },

  solve({ options }, { solution: { positions, parts } }, placed) {
    const items = positions.map((option, at) => {
      const isWrong = parts[at] === false;
      const nodes = [
        [place(at), badge(letter(option)), optionNodes(options[option])],
        isWrong ? mistake(mention(options, placed[at])) : parts[at] && tick(true),
      ];
      return html("li", { class: isWrong ? "missed" : "right" }, tile("", nodes, false));
    });
    return { replies: tileList(options, items, "order solved"), isColumn: true };
  },
};
