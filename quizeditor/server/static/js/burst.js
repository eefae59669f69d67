// A star that swells and fades on a board: a "crash" for a capture, a "cheer" for an arrival.

import { svg } from "./dom.js";
import { animate } from "./motion.js";

const STAR = "M0-34 8-15 27-25 18-6 36 3 16 9 22 29 4 17-6 35-10 15-31 21-18 3-34-10-14-12-17-31Z";
const FRAMES = [{ transform: "scale(0.3)" }, { opacity: 1 }, { transform: "scale(2)", opacity: 0 }];

/** `size` suits the star to the board's pieces. */
export function createBursts(size = 1) {
  const element = svg("g");

  async function burst({ x, y }, kind) {
    const star = svg("path", { class: `burst ${kind}`, d: STAR });
    const holder = svg("g", { transform: `translate(${x} ${y}) scale(${size})` }, star);
    element.append(holder);
    await animate(star, FRAMES, 600, "ease-out");
    holder.remove();
  }

  return { element, burst };
}
