// "EinStein würfelt nicht!" for the pages. js/games.js describes what a game gives.

import { createChoice } from "./choice.js";
import { SIZE, STONES, nameOf } from "./drawing.js";
import { createBoardView } from "./view.js";

const COLOURS = ["red", "blue"];
// By the difference between two squares' numbers.
const DIRECTIONS = {
  [SIZE + 1]: { name: "diagonal", label: "↘\ufe0e" },
  [-SIZE - 1]: { name: "diagonal", label: "↖\ufe0e" },
  [1]: { name: "across", label: "→", key: "ArrowRight" },
  [-1]: { name: "across", label: "←", key: "ArrowLeft" },
  [SIZE]: { name: "along", label: "↓", key: "ArrowDown" },
  [-SIZE]: { name: "along", label: "↑", key: "ArrowUp" },
};

export default function ewn(say) {
  const choice = createChoice();

  function stoneAction(stone, squares) {
    return {
      name: `stone-${stone}`,
      key: String(stone),
      label: String(stone),
      hint: say("stone.on", { stone, square: nameOf(squares[stone - 1]) }),
      move: { stone },
      act: () => choice.pick(stone),
    };
  }

  function moveAction({ stone, to }, squares) {
    const from = squares[stone - 1];
    return {
      ...DIRECTIONS[to - from],
      hint: say("move", { stone, from: nameOf(from), to: nameOf(to) }),
      move: { do: "move", stone, to },
    };
  }

  function turn({ board }, seat) {
    const { stones, picked, moves } = choice.offer(board, seat);
    const squares = board.stones[seat];
    const picks = stones.map((stone) => stoneAction(stone, squares));
    const plain = (name) => ({ name, label: say(name), move: { do: name } });
    const asking = (prompt, actions) => ({ die: board.die, prompt, actions });
    if (board.stage === "arrange") {
      const prompt = picked ? say("prompt.swap", { stone: picked }) : say("prompt.arrange");
      return { ...asking(prompt, [plain("ready"), ...picks]), doing: say("arranging") };
    }
    if (board.stage === "throw") {
      const ways = board.can_ask ? ["throw", "ask"] : ["throw"];
      return asking(say("prompt.throw"), ways.map(plain));
    }
    if (!picked) return asking(board.die ? say("prompt.pick") : say("prompt.any"), picks);
    const actions = moves.map((move) => moveAction(move, squares));
    const back = { name: "unpick", key: "Escape", label: say("back"), act: choice.drop };
    if (stones.length > 1) actions.push(back);
    return asking(say("prompt.move", { stone: picked }), actions);
  }

  function statusRows({ board: { stones, questions }, seats }) {
    const left = questions?.map((count, seat) => (seats[seat]?.kind === "computer" ? "–" : count));
    const count = (squares) => squares.filter((square) => square !== null).length;
    return [
      ...STONES.map((stone) => ({
        label: say("stone", { stone }),
        cells: stones.map(({ [stone - 1]: square }) => (square === null ? "–" : nameOf(square))),
      })),
      ...(left ? [{ label: say("questions"), cells: left }] : []),
      { label: say("stones"), cells: stones.map(count) },
    ];
  }

  function describe(event, { seats }) {
    const fields = { ...event, name: seats[event.seat]?.name };
    switch (event.event) {
      case "swap":
        return say("swapped", fields);
      case "ready":
        return say("arranged", fields);
      case "throw":
        return say("thrown", fields);
      case "move":
        return say("moved", { ...fields, to: nameOf(event.to) });
      case "capture":
        return say("captured", fields);
      case "win":
        return event.by === "corner" ? say("won.corner", fields) : say("won.capture", fields);
      default:
        return null;
    }
  }

  function howWon({ board: { stones }, ranking: [{ name }] }) {
    const isWipedOut = stones.some((squares) => squares.every((square) => square === null));
    return isWipedOut ? say("won.capture", { name }) : say("won.corner", { name });
  }

  function createBoard(play, redraw) {
    choice.connect(play, redraw);
    return createBoardView(COLOURS, say("board"), choice, play);
  }

  const hasWinner = ({ ending }) => ["won", "alone"].includes(ending);
  const remark = () => null;
  return { colours: COLOURS, createBoard, turn, statusRows, describe, hasWinner, howWon, remark };
}
