// The board on the page: it shows a state, plays its events, and takes taps.

import { createBursts } from "../../js/burst.js";
import { fill, svg } from "../../js/dom.js";
import { animate, pause } from "../../js/motion.js";
import { STONES, at, placeOf, scenery, squareAt, stoneShape, tile, trayPlace } from "./drawing.js";

const ARROW = "M-8-5H6V-14L26 0 6 14V5H-8Z";
const NOTHING = { stones: [], picked: null, moves: [] };

function pose({ x, y, size }) {
  return { transform: `translate(${x}px, ${y}px) scale(${size})` };
}

function createStone(seat, number, colour) {
  const element = stoneShape(seat, number, colour);
  let place = null;

  function stand(to) {
    place = to;
    Object.assign(element.style, pose(to));
  }

  async function go(to, milliseconds) {
    const from = place;
    const top = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - 14, size: 1.2 };
    element.parentNode.append(element);
    stand(to);
    await animate(element, [from, top, to].map(pose), milliseconds);
  }

  return { element, stand, go, place: () => place };
}

export function createBoardView(colours, label, choice, play) {
  const sides = colours.map((colour, seat) => STONES.map((n) => createStone(seat, n, colour)));
  const stoneOf = (seat, number) => sides[seat][number - 1];
  const targets = svg("g", { class: "targets" });
  const { element: effects, burst } = createBursts(1.35);
  const pieces = sides.flat().map((stone) => stone.element);
  const element = svg(
    "svg",
    { class: "ewn", viewBox: "-314 -314 628 628", role: "img", "aria-label": label, onclick },
    [scenery(colours), svg("g", {}, pieces), targets, effects],
  );
  let offer = NOTHING;
  let squares = [];
  let mover = null;

  // One's own stone on a target is taken, not picked: the ring around it says so.
  function onclick({ clientX, clientY }) {
    const tap = new DOMPoint(clientX, clientY).matrixTransform(element.getScreenCTM().inverse());
    const square = squareAt(tap);
    const move = offer.moves.find(({ to }) => to === square);
    const stone = offer.stones.find((number) => squares[number - 1] === square);
    if (move) play({ do: "move", ...move });
    else if (stone) choice.pick(stone);
  }

  function target({ stone, to }) {
    const [from, end] = [placeOf(squares[stone - 1]), placeOf(to)];
    const [x, y] = [(from.x - end.x) / 2, (from.y - end.y) / 2];
    const degrees = (Math.atan2(-y, -x) * 180) / Math.PI;
    const transform = `translate(${x} ${y}) rotate(${degrees})`;
    return at(end, { "data-to": to }, tile(), svg("path", { d: ARROW, transform }));
  }

  function show({ board }, seat) {
    mover = seat;
    offer = seat === null ? NOTHING : choice.offer(board, seat);
    squares = board.stones[seat] ?? [];
    board.stones.forEach((side, owner) =>
      STONES.forEach((number) => {
        const [stone, square] = [stoneOf(owner, number), side[number - 1]];
        const { classList } = stone.element;
        stone.stand(square === null ? trayPlace(owner, number) : placeOf(square));
        classList.toggle("legal", owner === seat && offer.stones.includes(number));
        classList.toggle("picked", owner === seat && offer.picked === number);
      }),
    );
    element.classList.toggle("holding", offer.picked !== null);
    fill(targets, offer.moves.map(target));
  }

  function point(move) {
    for (const each of targets.children)
      each.classList.toggle("pointed", Number(each.dataset.to) === move?.to);
    const meant = move?.stone && mover !== null && stoneOf(mover, move.stone).element;
    for (const piece of pieces) piece.classList.toggle("pointed", piece === meant);
  }

  async function animateEvent(event, events) {
    const stone = event.stone && stoneOf(event.seat, event.stone);
    if (event.event === "move") await stone.go(placeOf(event.to), 380);
    else if (event.event === "swap") {
      const other = stoneOf(event.seat, event.with);
      const [here, there] = [stone.place(), other.place()];
      await Promise.all([stone.go(there, 250), other.go(here, 250)]);
    } else if (event.event === "capture") {
      const crash = burst(stone.place(), "crash");
      await Promise.all([crash, stone.go(trayPlace(event.seat, event.stone), 550)]);
    } else if (event.event === "win") {
      await burst(placeOf(events.find((each) => each.event === "move").to), "cheer");
      await pause(400);
    }
  }

  return { element, show, point, animate: animateEvent };
}
