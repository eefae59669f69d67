// A text with its marks, formulas and gaps, as nodes.

import { html } from "../dom.js";
import { formula } from "./formulas.js";

/** @import { Content, Piece } from "./shapes.js" */

/** @type {Record<string, string>} */
const TAGS = { b: "strong", i: "em", u: "u", code: "code", "^": "sup", _: "sub" };
const CLOSING = /^[.,;:!?)\]…،؟]{1,3}/;

/** @param {Piece} piece */
function isBox(piece) {
  return "formula" in piece || "gap" in piece;
}

/**
 * @param {Piece} piece
 * @param {((at: number) => Node) | undefined} gap
 */
function pieceNode({ text, marks = [], shift = "", formula: url, gap: at }, gap) {
  /** @type {Node | string} */
  let node = url ? formula(url, text) : text;
  if (gap && at !== undefined) node = gap(at);
  for (const name of [...marks, ...[...shift].reverse()]) node = html(TAGS[name], {}, node);
  return node;
}

/** @param {Content} content */
export function directionOf(content) {
  return content.is_rtl ? "rtl" : "ltr";
}

/**
 * @param {Content} content
 * @param {(at: number) => Node} [gap] what stands in each gap
 * @returns {HTMLElement}
 */
export function contentNode(content, gap) {
  const { pieces } = content;
  const node = html("span", { class: "text", dir: directionOf(content) });
  pieces.forEach((piece, at) => {
    const [before, isText] = [pieces[at - 1], !isBox(piece)];
    // A line may break after any box, and would then begin with a comma.
    const signs = (before && isBox(before) && isText && CLOSING.exec(piece.text)?.[0]) || "";
    if (signs) {
      const glued = pieceNode({ ...piece, text: signs }, gap);
      node.append(html("span", { class: "glued" }, node.lastChild, glued));
    }
    node.append(pieceNode({ ...piece, text: piece.text.slice(signs.length) }, gap));
  });
  node.classList.toggle(
    "emphatic",
    pieces.some(({ marks }) => marks?.includes("b")),
  );
  node.classList.toggle("formula-alone", pieces.length === 1 && Boolean(pieces[0].formula));
  return node;
}

/** @param {Content} content */
export function readingOf({ pieces }) {
  return pieces.map(({ text }) => text).join("");
}
