// A formula, as the server draws it. Its plain reading stands in until then, or if that fails.

import { html, svg } from "../dom.js";

/** @typedef {{path: string, width: number, ascent: number, descent: number}} Drawing */

/** It bubbles up from a formula whose drawing has arrived, and so has changed its size. */
export const DRAWN = "formuladrawn";
const UNITS_PER_EM = 1000;
// Its font has smaller letters than the page's.
const ENLARGED = 1.12;

/** @type {Map<string, Drawing | Promise<Drawing | null>>} */
const drawings = new Map();

/** @param {string} url */
async function fetchDrawing(url) {
  try {
    const response = await fetch(url);
    /** @type {Drawing} */
    const drawing = await response.json();
    if (response.ok && drawings.has(url)) drawings.set(url, drawing);
    if (response.ok) return drawing;
  } catch {
    // The network has dropped. The question's next drawing tries again.
  }
  drawings.delete(url);
  return null;
}

/**
 * @param {Drawing} drawing
 * @param {string} reading
 */
function outline({ path, width, ascent, descent }, reading) {
  const ems = (/** @type {number} */ units) => `${(units * ENLARGED) / UNITS_PER_EM}em`;
  const viewBox = `0 ${-ascent} ${Math.max(width, 1)} ${Math.max(ascent + descent, 1)}`;
  const node = svg(
    "svg",
    { viewBox, role: "img", "aria-label": reading },
    svg("path", { d: path }),
  );
  node.style.width = ems(width);
  node.style.verticalAlign = `calc(${ems(-descent)} - var(--clearance))`;
  return node;
}

/**
 * @param {string} url
 * @param {string} reading
 * @returns {HTMLElement}
 */
export function formula(url, reading) {
  const node = html("span", { class: "formula", dir: "ltr" });
  const known = drawings.get(url) ?? fetchDrawing(url);
  drawings.set(url, known);
  if (known instanceof Promise) {
    node.append(html("span", { class: "reading" }, reading));
    known.then((drawing) => {
      node.replaceChildren(drawing ? outline(drawing, reading) : reading);
      node.dispatchEvent(new Event(DRAWN, { bubbles: true }));
    });
  } else node.append(outline(known, reading));
  return node;
}

/** Each question has URLs of its own. */
export function forgetFormulas() {
  drawings.clear();
}
