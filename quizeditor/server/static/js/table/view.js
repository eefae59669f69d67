// A game in progress or finished, as the leader and the players both see it.

import { fill, html, refill } from "../dom.js";
import { pause } from "../motion.js";
import { speak } from "../notices.js";
import { say } from "../words.js";
import { createQuestionCard } from "./question.js";
import { rankingOf } from "./ranking.js";
import { statusTable } from "./status.js";
import { createTurnPanel } from "./turn.js";

/**
 * `role` is what differs between the pages:
 *   send(message), play(seat, move)
 *   mayPlay(state, seat), isExpected(state, seat), isOwn(seat)
 *   questionControls(state), pauseControls(state), rankingControls(state)
 */
export function createTableView(game, role) {
  let seat = null;
  const play = (move) => role.play(seat, move);
  const board = game.createBoard(play, redraw);
  const turn = createTurnPanel(game, { play, point: board.point });
  const question = createQuestionCard(game, role.send);
  const ranking = html("section", { class: "ranking card" });
  const curtain = html("section", { class: "curtain" });
  const status = html("section", { class: "status card" });
  const field = html("div", { class: "field" }, board.element);
  const element = html("div", { class: "table" }, [
    field,
    question.element,
    ranking,
    curtain,
    turn.element,
    status,
  ]);
  let shown = null;

  function describe(event, state) {
    const name = state.seats[event.seat]?.name;
    if (event.event === "verdict")
      return say(event.correct ? "event.right" : "event.wrong", { name });
    const key = `event.${event.event}`;
    return say.has(key) ? say(key, { name }) : game.describe(event, state);
  }

  async function animate(state) {
    const isVisible = shown?.phase === "playing" && !shown.question;
    const news = [];
    if (isVisible && state.events.length) {
      turn.withdraw();
      board.show(shown, null);
    }
    for (const event of state.events) {
      if (isVisible && event.event === "throw") await turn.roll(event.die);
      const sentence = describe(event, state);
      if (sentence) {
        news.push(sentence);
        turn.tell(news.slice(-2).join(" "));
        speak(sentence);
      }
      if (isVisible)
        await (event.event === "pass" ? pause(700) : board.animate(event, state.events));
    }
    // The class sees where a move ended, before a question or the ranking takes the board's place.
    const isCovered = state.question || state.ranking;
    if (isVisible && isCovered && state.events.some(({ event }) => event === "move"))
      await pause(600);
  }

  function showTurn(state) {
    const waiting = state.waiting_for;
    seat = waiting.find((each) => role.isExpected(state, each)) ?? waiting[0] ?? null;
    const isOpen = seat !== null && !state.paused && !state.question;
    const mayAct = isOpen && role.mayPlay(state, seat);
    board.show(state, mayAct ? seat : null);
    if (seat === null) return turn.withdraw();
    const isExpected = mayAct && role.isExpected(state, seat);
    turn.show(state, seat, { mayAct, isExpected, isOwn: role.isOwn(seat) });
  }

  function redraw() {
    showTurn(shown);
    offerFocus(false);
  }

  function showCurtain(state) {
    curtain.hidden = !state.paused;
    question.element.inert = Boolean(state.paused);
    refill(
      curtain,
      state.paused,
      () =>
        state.paused && [
          html("h2", { tabindex: -1 }, say(`paused.${state.paused}`)),
          role.pauseControls(state),
        ],
    );
  }

  /** Puts the focus where the game goes on, unless the user has taken it elsewhere. */
  function offerFocus(hasMovedOn) {
    const focused = document.activeElement;
    const isAdrift = focused === document.body || focused.closest("[hidden]");
    if (!isAdrift && !(hasMovedOn && !focused.closest("dialog"))) return;
    const scene = [curtain, ranking, question.element, turn.element].find((part) => !part.hidden);
    const target = scene.querySelector("[data-default]") ?? scene.querySelector("h2[tabindex]");
    target?.focus({ preventScroll: true });
  }

  function show(state) {
    const scene = (state.ranking && "ranking") || (state.question && "question") || "board";
    const momentOf = (each) =>
      [each?.phase, each?.paused, each?.question?.id, each?.waiting_for].join();
    element.dataset.scene = scene;
    element.dataset.version = state.version;
    turn.element.hidden = scene !== "board";
    question.element.hidden = scene !== "question";
    ranking.hidden = scene !== "ranking";
    fill(status, statusTable(game, state));
    showTurn(state);
    if (scene === "question") {
      // Choices look the same whoever taps them. Fields and slots are only for the team's own page.
      const { can_tap: canTap, seat: asked } = state.question;
      const mayRespond = role.mayPlay(state, asked) && (canTap || role.isExpected(state, asked));
      question.show(state, { mayRespond, controls: () => role.questionControls(state) });
    } else question.clear();
    refill(
      ranking,
      [state.ranking, state.ending, state.can_add_time],
      () => state.ranking && rankingOf(game, state, role.rankingControls(state)),
    );
    showCurtain(state);
    offerFocus(momentOf(state) !== momentOf(shown));
    shown = state;
  }

  // The focus follows the game, so a key that is held down would play on by itself.
  element.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });

  return { element, animate, show, leave: () => (shown = null) };
}
