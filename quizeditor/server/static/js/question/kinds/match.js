// Left sides, each of which gets one of the right sides.

import { button, fill, html } from "../../dom.js";
import { say } from "../../words.js";
import { createBank, isBegun } from "../bank.js";
import {
  areShort,
  badge,
  letter,
  mention,
  mistake,
  optionNodes,
  tick,
  tile,
  tileList,
} from "../options.js";

/** @import { Kind, Option } from "../shapes.js" */

// In letters: two left sides fit side by side on a phone, or a pair and what was given.
const SHORT_LEFT_SIDE = 30;
const NARROW = 11;

/**
 * @param {Option} target
 * @param {number} at
 */
function leftSide(target, at) {
  const number = html("span", { class: "place" }, `${at + 1}.`);
  return html("span", { class: "side" }, number, optionNodes(target));
}

/**
 * @param {Option[]} options
 * @param {number[]} positions those that belong to a left side, and so are listed with a letter
 * @param {number | null} pick
 */
function wrongPick(options, positions, pick) {
  if (pick === null) return mistake(null);
  if (areShort(options)) return mistake(optionNodes(options[pick]));
  if (positions.includes(pick)) return mistake(mention(options, pick));
  const node = mistake(optionNodes(options[pick]));
  node.classList.add("long");
  return node;
}

/** @type {Kind} */
export const match = {
  isReady: isBegun,

  ask({ options, targets }, draft) {
    const isFilled = draft.isOpen || draft.value;
    const slots = targets.map(() => html("span", { class: "slot", hidden: !isFilled }));
    const rows = targets.map((target, at) => {
      const nodes = [leftSide(target, at), slots[at]];
      if (!draft.isOpen) return tile("", nodes, false);
      return button(`slot-${at}`, nodes, null, { class: "choice" });
    });
    const bank = createBank(options, draft, rows, (at, pick) =>
      fill(slots[at], pick !== null && mention(options, pick)),
    );
    const items = rows.map((row) => html("li", {}, row));
    const replies = html("div", { class: "matching" }, tileList(targets, items, "pairs"), bank);
    const isSlotSmall =
      !areShort(options) || options.every(({ content }) => !content.pieces.length);
    replies.classList.toggle("brief", isSlotSmall && areShort(targets, SHORT_LEFT_SIDE));
    return { replies, isColumn: true, hint: say("respond.match") };
  },

  solve({ options, targets }, { solution: { positions, parts } }, picks) {
    const items = targets.map((target, at) => {
      const isWrong = parts[at] === false;
      const right = parts[at] ? picks[at] : positions[at];
      const nodes = [
        leftSide(target, at),
        html("span", { class: "side" }, badge(letter(right)), optionNodes(options[right])),
        isWrong && wrongPick(options, positions, picks[at]),
        parts[at] && tick(true),
      ];
      return html("li", { class: isWrong ? "missed" : "right" }, tile("", nodes, false));
    });
    const replies = tileList([...targets, ...options], items, "pairs solved");
    replies.classList.remove("pictured");
    replies.classList.toggle("narrow", areShort(targets, NARROW) && areShort(options, NARROW));
    return { replies, isColumn: true };
  },
};
