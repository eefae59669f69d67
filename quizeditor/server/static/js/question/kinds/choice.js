// Choices, and true or false. A tap answers at once.

import { html } from "../../dom.js";
import { badge, letter, optionNodes, tick, tile, tileList } from "../options.js";

/** @type {import("../shapes.js").Kind} */
export const choice = {
  isReady: () => true,

  ask({ options }, draft) {
    const items = options.map((option, at) => {
      function choose() {
        draft.change(at);
        draft.send();
      }
      const nodes = [badge(letter(at)), optionNodes(option)];
      const isGiven = !draft.isOpen && draft.value === at;
      const node = tile(`choice-${at}`, nodes, draft.isOpen && choose);
      return html("li", { class: isGiven && "placed" }, node);
    });
    return { replies: tileList(options, items), hasOptions: true };
  },

  solve({ options }, answer, chosen) {
    const items = options.map((option, at) => {
      const isRight = answer.choices.includes(at);
      const mark = (isRight && "right") || (at === chosen && "wrong") || "other";
      const nodes = [mark === "other" ? badge(letter(at)) : tick(isRight), optionNodes(option)];
      return html("li", { class: mark }, tile("", nodes, false));
    });
    return { replies: tileList(options, items), hasOptions: true };
  },
};
