// Choices, and true or false. A tap answers at once.

import { html } from "../../dom.js";
import { badge, colouredItem, letter, optionNodes, tick, tile, tileList } from "../options.js";

/** @import { Kind, Option } from "../shapes.js" */

/**
 * A quiz that was flattened for another server has choices such as "A) 3/4". One letter will do.
 * @param {Option} option
 * @param {number} at
 */
function lettered({ content, picture }, at) {
  const own = `${letter(at)}) `;
  const pieces = content.pieces.map((piece, place) =>
    !place && piece.text.startsWith(own) ? { ...piece, text: piece.text.slice(own.length) } : piece,
  );
  return [badge(letter(at)), optionNodes({ content: { ...content, pieces }, picture })];
}

/** @type {Kind} */
export const choice = {
  isReady: () => true,

  ask({ options }, draft) {
    const items = options.map((option, at) => {
      function choose() {
        draft.change(at);
        draft.send();
      }
      const node = tile(`choice-${at}`, lettered(option, at), draft.isOpen && choose);
      if (draft.isOpen || draft.value === null) return colouredItem(at, node);
      return html("li", { class: draft.value === at && "placed picked" }, node);
    });
    return { replies: tileList(options, items) };
  },

  solve({ options }, answer, chosen) {
    const items = options.map((option, at) => {
      const isRight = answer.choices.includes(at);
      const mark = (isRight && "right") || (at === chosen && "wrong") || "other";
      const nodes = mark === "other" ? lettered(option, at) : [tick(isRight), optionNodes(option)];
      return html("li", { class: mark }, tile("", nodes, false));
    });
    return { replies: tileList(options, items) };
  },
};
