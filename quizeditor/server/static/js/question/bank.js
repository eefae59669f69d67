// Fills slots from a bank of options. A tap on an option fills the current slot, and goes on.

import { say } from "../words.js";
import { badge, colouredItem, letter, optionNodes, tile, tileList } from "./options.js";

/** @import { Draft, Option } from "./shapes.js" */

/**
 * Whether any slot or gap is filled. A pupil who knows no more must still be able to answer.
 * @param {(number | string | null)[]} parts
 */
export function isBegun(parts) {
  return parts.some((part) => String(part ?? "").trim());
}

/**
 * Any option may fill several slots, or the bank would tell whether there are groups.
 * @param {Option[]} options
 * @param {Draft} draft
 * @param {HTMLElement[]} slots buttons, if the draft is open
 * @param {(slot: number, pick: number | null) => void} showPick
 */
export function createBank(options, draft, slots, showPick) {
  /** @type {(number | null)[]} */
  const picks = draft.value ?? slots.map(() => null);
  let current = picks.indexOf(null);

  function paint() {
    slots.forEach((slot, at) =>
      slot.setAttribute("aria-current", String(draft.isOpen && at === current)),
    );
    items.forEach((item, at) => item.classList.toggle("used", picks.includes(at)));
  }

  /** @param {number} option */
  function pick(option) {
    // With all of them filled, it corrects the last.
    const slot = current < 0 ? slots.length - 1 : current;
    picks[slot] = option;
    showPick(slot, option);
    current = picks.includes(null, slot) ? picks.indexOf(null, slot) : picks.indexOf(null);
    paint();
    draft.change(picks);
    if (current < 0) draft.offerSending();
  }

  /** @param {number} slot */
  function reopen(slot) {
    current = slot;
    picks[slot] = null;
    showPick(slot, null);
    paint();
    draft.change(picks);
    list.querySelector("button")?.focus();
  }

  const items = options.map((option, at) => {
    const nodes = [badge(letter(at)), optionNodes(option)];
    return colouredItem(at, tile(`option-${at}`, nodes, draft.isOpen && (() => pick(at))));
  });
  const list = tileList(options, items, "bank");
  list.setAttribute("aria-label", say("bank"));
  slots.forEach((slot, at) => {
    if (draft.isOpen) slot.addEventListener("click", () => reopen(at));
    showPick(at, picks[at]);
  });
  paint();
  return list;
}
