// What is picked, ordered or matched: tiles with a badge, and a text, a picture or both.

import { button, html } from "../dom.js";
import { say } from "../words.js";
import { contentNode, readingOf } from "./content.js";

/** @import { Option } from "./shapes.js" */

const SHORT = 22;
const COLOURS = ["red", "blue", "yellow", "green"];
/** @type {Record<string, number>} */
const STEPS = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

/**
 * A for 0, Z for 25, and then AA.
 * @param {number} at
 * @returns {string}
 */
export function letter(at) {
  return (at >= 26 ? letter(Math.floor(at / 26) - 1) : "") + String.fromCharCode(65 + (at % 26));
}

/**
 * @param {string | number} label
 * @returns {HTMLElement}
 */
export function badge(label) {
  return html("b", { class: "label" }, label);
}

/**
 * An option that can still be picked, in the colour of its letter.
 * @param {number} at
 * @param {HTMLElement} node
 * @returns {HTMLElement}
 */
export function colouredItem(at, node) {
  return html("li", { "data-colour": COLOURS[at % COLOURS.length] }, node);
}

/**
 * A part's class. Null is a near miss that is still to be judged.
 * @param {boolean | null} isRight
 */
export function outcome(isRight) {
  return isRight === null ? "unsure" : isRight ? "right" : "wrong";
}

/** @param {boolean | null} isRight */
export function tick(isRight) {
  const name = outcome(isRight);
  const attributes = {
    class: "label",
    "data-outcome": name,
    role: "img",
    "aria-label": say(`part.${name}`),
  };
  return html("b", attributes, { right: "✓", wrong: "✗", unsure: "?" }[name]);
}

/** @param {Option} option */
export function optionNodes({ content, picture }) {
  const hasText = content.pieces.length > 0;
  const alt = picture?.alt || (hasText ? "" : say("picture.option"));
  return [
    picture && html("span", { class: "frame" }, html("img", { src: picture.url, alt })),
    hasText && contentNode(content),
  ];
}

/** @param {Option[]} options */
export function areShort(options, most = SHORT) {
  return options.every(({ content }) => readingOf(content).length <= most);
}

/**
 * One of the `options`, where room is scarce: a long text is left to its letter.
 * @param {Option[]} options
 * @param {number} at
 */
export function mention(options, at) {
  const { content, picture } = options[at];
  const shown = areShort(options) ? content : { ...content, pieces: [] };
  return [badge(letter(at)), optionNodes({ content: shown, picture })];
}

/**
 * What was given in place of the right part.
 * @param {unknown} nodes null if it was left empty
 */
export function mistake(nodes) {
  const given = nodes ? html("del", {}, nodes) : html("i", {}, say("part.empty"));
  return html("span", { class: "mistake" }, tick(false), given);
}

/**
 * A button, if there is something to do.
 * @param {string} name
 * @param {unknown} nodes
 * @param {(() => void) | false} onclick
 * @returns {HTMLElement}
 */
export function tile(name, nodes, onclick) {
  if (!onclick) return html("div", { class: "choice" }, nodes);
  return button(name, nodes, onclick, { class: "choice" });
}

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  const list = /** @type {HTMLElement} */ (event.currentTarget);
  const buttons = [...list.querySelectorAll("button")];
  const at = buttons.findIndex((each) => each === event.target);
  if (!(event.key in STEPS) || event.altKey || at < 0) return;
  event.preventDefault();
  const isMirrored = /Left|Right/.test(event.key) && getComputedStyle(list).direction === "rtl";
  buttons[at + STEPS[event.key] * (isMirrored ? -1 : 1)]?.focus();
}

/**
 * Laid out to suit the `options`. The arrow keys move within it.
 * @param {Option[]} options
 * @param {HTMLElement[]} items
 * @param {string} [role] a further class
 * @returns {HTMLElement}
 */
export function tileList(options, items, role = "") {
  const count = options.length;
  const list = html("ol", { class: `choices ${role}`.trim(), onkeydown: moveFocus }, items);
  list.classList.toggle("short", areShort(options));
  list.classList.toggle("pictured", options.filter(({ picture }) => picture).length * 2 >= count);
  list.classList.toggle("many", count > 6);
  list.style.setProperty("--half", Math.ceil(count / 2));
  const inRow = role ? count : 2; // Choices, which have no role, keep their two columns.
  list.style.setProperty("--wide", count <= 4 ? inRow : Math.min(5, Math.ceil(count / 2)));
  list.style.setProperty("--narrow", count <= 4 ? 2 : 3);
  return list;
}
