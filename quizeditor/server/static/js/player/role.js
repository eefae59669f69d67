// What a player may do at the table.

import { html } from "../dom.js";
import { continueButton } from "../table/question.js";
import { say } from "../words.js";

export function playerRole(send, ownSeat) {
  const isOwn = (seat) => seat === ownSeat();

  function questionControls({ question }) {
    if (!isOwn(question.seat)) return html("p", {}, say("question.theirs"));
    if (question.verdict !== null) return continueButton(question, send);
    if (question.response !== null) return html("p", {}, say("question.unsure"));
    if (question.can_tap) return html("p", {}, say("question.tap"));
    const words = question.task.kind === "spot" ? say("question.point") : say("question.say");
    return !question.can_respond && html("p", {}, words);
  }

  return {
    send,
    play: (_seat, move) => send({ type: "play", move }),
    mayPlay: (_state, seat) => isOwn(seat),
    isExpected: (_state, seat) => isOwn(seat),
    isOwn,
    questionControls,
    pauseControls: () => null,
    rankingControls: () => null,
  };
}
