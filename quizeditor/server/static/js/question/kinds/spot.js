// A place in the picture. A tap or the arrow keys put a marker there.

import { fill, html, svg } from "../../dom.js";
import { say } from "../../words.js";
import { outcome } from "../options.js";

/** @import { Draft, Kind, Spot } from "../shapes.js" */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STEP = 0.01;
const LONG_STEP = 0.1;
const MIDDLE = [0.5, 0.5];

/** @param {number} fraction */
const percent = (fraction) => `${fraction * 100}%`;
/** @param {number} fraction */
const inside = (fraction) => Math.round(Math.min(1, Math.max(0, fraction)) * 1e4) / 1e4;

/**
 * A layer that covers just the picture, which is centred in its box with room to spare.
 * @param {HTMLImageElement} picture
 * @returns {HTMLElement}
 */
function layerOver(picture, attributes = {}) {
  const layer = html("div", { class: "layer", ...attributes });
  function cover() {
    const { naturalWidth, naturalHeight, clientWidth, clientHeight } = picture;
    const scale = Math.min(clientWidth / naturalWidth, clientHeight / naturalHeight);
    if (!Number.isFinite(scale)) return;
    layer.style.width = `${naturalWidth * scale}px`;
    layer.style.height = `${naturalHeight * scale}px`;
  }
  picture.addEventListener("load", cover);
  new ResizeObserver(cover).observe(picture);
  return layer;
}

/**
 * @param {number[] | null} point
 * @param {string} [state]
 */
function marker(point, state = "") {
  if (!point) return null;
  const sign = { right: "M-5 0-1 4 5-4", wrong: "M-4-4 4 4M4-4-4 4" }[state] ?? "M0 0h.01";
  const label = state ? say(`part.${state}`) : say("spot.marker");
  const node = svg(
    "svg",
    { class: `marker ${state}`, viewBox: "-12 -12 24 24", role: "img", "aria-label": label },
    svg("circle", { r: 10 }),
    svg("path", { d: sign }),
  );
  Object.assign(node.style, { left: percent(point[0]), top: percent(point[1]) });
  return node;
}

/** @param {Spot} spot */
function frame({ x, y, width, height }) {
  const node = html("span", { class: "spot" });
  const [right, bottom] = [1 - x - width, 1 - y - height].map((rest) => Math.max(0, rest));
  node.style.inset = [y, right, bottom, x].map(percent).join(" ");
  return node;
}

/**
 * @param {HTMLImageElement} picture
 * @param {Draft} draft
 */
function pointingLayer(picture, draft) {
  const told = html("span", { class: "unseen", "aria-live": "polite" });
  const pin = html("span", {}, marker(draft.value));

  /** @param {number[]} point */
  function put(point) {
    draft.change(point.map(inside));
    const [x, y] = draft.value.map((/** @type {number} */ each) => Math.round(each * 100));
    fill(pin, marker(draft.value));
    fill(told, say("spot.at", { x, y }));
  }

  /** @param {MouseEvent} event */
  function onclick({ clientX, clientY }) {
    const { left, top, width, height } = layer.getBoundingClientRect();
    put([(clientX - left) / width, (clientY - top) / height]);
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const [point, step] = [draft.value ?? MIDDLE, event.shiftKey ? LONG_STEP : STEP];
    if (event.altKey || !(event.key in ARROWS || event.key === "Enter")) return;
    event.preventDefault();
    if (event.key in ARROWS) put(ARROWS[event.key].map((way, axis) => point[axis] + way * step));
    else if (!event.repeat && draft.value) draft.send();
    else put(point);
  }

  const layer = layerOver(picture, {
    "data-name": "spot",
    tabindex: 0,
    role: "application",
    "aria-label": say("spot.keys"),
    title: say("spot.keys"),
    onclick,
    onkeydown,
  });
  layer.append(pin, told);
  return layer;
}

/**
 * @param {unknown[]} marks
 * @returns {(picture: HTMLImageElement) => Node}
 */
function marked(...marks) {
  return (picture) => {
    const layer = layerOver(picture);
    fill(layer, marks);
    return layer;
  };
}

/** @type {Kind} */
export const spot = {
  isReady: () => true,

  ask(_task, draft) {
    if (!draft.isOpen) return { overlay: marked(marker(draft.value)) };
    return { overlay: (picture) => pointingLayer(picture, draft), hint: say("respond.spot") };
  },

  solve(_task, { solution: { spots, parts, accepted } }, point) {
    const overlay = marked(spots.map(frame), marker(point, outcome(parts[0])));
    return { overlay, answers: accepted[0] };
  },
};
