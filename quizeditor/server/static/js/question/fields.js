// A field to type an answer in.

import { html } from "../dom.js";

const LONGEST = 200;

/**
 * @param {string} name
 * @param {string} label
 * @param {string} text
 * @param {(text: string) => void} onChange
 * @param {() => void} onEnter
 * @returns {HTMLInputElement}
 */
export function answerField(name, label, text, onChange, onEnter) {
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key !== "Enter" || event.isComposing || event.repeat) return;
    event.preventDefault();
    onEnter();
  }
  const field = html("input", {
    "data-name": name,
    "aria-label": label,
    value: text,
    maxlength: LONGEST,
    dir: "auto",
    enterkeyhint: "send",
    // The phone must neither spell for the pupil, nor offer what the last team typed.
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "off",
    spellcheck: "false",
    oninput: () => onChange(field.value),
    onkeydown,
  });
  return field;
}
