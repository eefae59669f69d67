// The board on the page: it shows a state, plays its events, and takes taps.

import { createBursts } from "../../js/burst.js";
import { fill, svg } from "../../js/dom.js";
import { at, scenery } from "./drawing.js";
import { FINAL, SEATS, SQUARE, placeOf } from "./geometry.js";
import { createPlane } from "./planes.js";

// A square is smaller than a fingertip on a phone, so a tap goes to the nearest legal plane.
const REACH = 1.4 * SQUARE;

export function createBoardView(colours, label, play) {
  const planes = colours.map((colour, seat) =>
    SEATS.map((number) => createPlane(seat, number, colour)),
  );
  const targets = svg("g", { class: "targets" });
  const { element: effects, burst } = createBursts();
  const element = svg(
    "svg",
    { class: "ludo", viewBox: "-314 -314 628 628", role: "img", "aria-label": label, onclick },
    scenery(colours),
    targets,
    svg(
      "g",
      {},
      planes.flat().map((plane) => plane.element),
    ),
    effects,
  );
  let offers = [];

  function onclick({ clientX, clientY }) {
    const tap = new DOMPoint(clientX, clientY).matrixTransform(element.getScreenCTM().inverse());
    const distanceTo = ({ x, y }) => Math.hypot(x - tap.x, y - tap.y);
    // A move's target counts too, but yields to a plane that stands on it.
    const distance = ({ from, to }) => Math.min(distanceTo(from), distanceTo(to) + SQUARE / 2);
    const [nearest] = [...offers].sort((a, b) => distance(a) - distance(b));
    if (nearest && distance(nearest) < REACH) play({ do: "move", plane: nearest.plane });
  }

  function show({ board }, mover) {
    const moves = mover === board.turn ? board.moves : [];
    planes.forEach((fleet, seat) =>
      fleet.forEach((plane, number) => {
        const isLegal = seat === mover && moves.some((move) => move.plane === number);
        plane.element.classList.toggle("absent", !board.planes[seat]);
        plane.element.classList.toggle("legal", isLegal);
        if (board.planes[seat]) plane.stand(board.planes[seat]);
        if (isLegal) plane.raise();
      }),
    );
    offers = moves.map(({ plane, to }) => ({
      plane,
      from: planes[mover][plane].place(),
      to: placeOf(mover, to),
    }));
    const target = ({ plane, to }) => at(to, { "data-for": plane }, svg("circle", { r: 25 }));
    fill(targets, offers.map(target));
  }

  function point(move) {
    for (const target of targets.children) {
      target.classList.toggle("pointed", Number(target.dataset.for) === move?.plane);
    }
  }

  async function animateMove({ event, seat, plane, path }, events) {
    if (event !== "move") return;
    const captures = events.filter((each) => each.event === "capture");
    planes[seat][plane].raise();
    for (const [index, stop] of path.entries()) {
      await planes[seat][plane].go(stop);
      const touchesDown = path[index + 1]?.by !== "step";
      const hit = touchesDown ? captures.filter((capture) => capture.at === stop.step) : [];
      const falls = hit.map((capture) => planes[capture.seat][capture.plane].fallHome());
      if (falls.length) await Promise.all([burst(placeOf(seat, stop.step), "crash"), ...falls]);
    }
    if (path[path.length - 1].step === FINAL) await burst(placeOf(seat, FINAL), "cheer");
  }

  return { element, show, point, animate: animateMove };
}
