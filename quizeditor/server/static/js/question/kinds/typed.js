// An answer that is typed: words, or a number.

import { button, html } from "../../dom.js";
import { say } from "../../words.js";
import { answerField } from "../fields.js";
import { outcome, tick } from "../options.js";

/** @import { Draft, Kind } from "../shapes.js" */

// A phone's keyboard for numbers lacks some of these, and an iPhone's lacks nearly all.
const SIGNS = [
  { name: "minus", shown: "−", typed: "-" },
  { name: "comma", shown: ",", typed: "," },
  { name: "slash", shown: "/", typed: "/" },
  { name: "power", shown: "×10ⁿ", typed: "×10^" },
];

/**
 * @param {string | null} text
 * @param {boolean | null} isRight
 */
function given(text, isRight) {
  if (text === null) return null;
  const words = text.trim() ? html("bdi", {}, text) : html("i", {}, say("part.empty"));
  return html("p", { class: `given ${outcome(isRight)}` }, tick(isRight), words);
}

/** @param {Draft} draft */
function fieldFor(draft) {
  return answerField("typed", say("respond.field"), draft.value ?? "", draft.change, draft.send);
}

/**
 * @param {HTMLInputElement} field
 * @param {Draft} draft
 */
function signKeys(field, draft) {
  const keys = SIGNS.map(({ name, shown, typed }) => {
    function type() {
      const end = field.value.length;
      field.setRangeText(typed, field.selectionStart ?? end, field.selectionEnd ?? end, "end");
      field.focus();
      draft.change(field.value);
    }
    // The field keeps the focus, or the phone would put its keyboard away.
    const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
    return button(name, shown, type, { "aria-label": say(`sign.${name}`), onmousedown });
  });
  return html("div", { class: "signs", dir: "ltr" }, keys);
}

/** @type {Kind} */
export const open = {
  isReady: (text) => Boolean(text.trim()),

  ask(_task, draft) {
    if (!draft.isOpen) return { replies: given(draft.value, null) };
    return { replies: html("div", { class: "typed" }, fieldFor(draft)), hint: say("respond.open") };
  },

  solve(_task, { solution }, text) {
    const [answers] = solution.accepted;
    const replies = given(text, solution.parts[0]);
    return { replies, answers: answers.slice(0, 1), alternatives: answers.slice(1) };
  },
};

/** @type {Kind} */
export const number = {
  ...open,

  ask(task, draft) {
    const unit = task.unit && html("bdi", { class: "unit" }, task.unit);
    if (!draft.isOpen) {
      const blank = unit && html("p", { class: "typed" }, html("span", { class: "gap" }), unit);
      return { replies: given(draft.value, null) ?? (blank || null) };
    }
    const field = fieldFor(draft);
    field.inputMode = "decimal";
    field.dir = "ltr";
    const row = html("div", { class: "typed number", dir: "ltr" }, field, unit || null);
    return { replies: [row, signKeys(field, draft)], hint: say("respond.number") };
  },
};
