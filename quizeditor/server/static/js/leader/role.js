// What the leader may do at the table, and the buttons for it.

import { askForText } from "../dialogs.js";
import { button, html } from "../dom.js";
import { continueButton } from "../table/question.js";
import { say } from "../words.js";

export function leaderRole({ send, saveResults, closeTable }) {
  function questionControls({ question, quiz, can_undo: canUndo }) {
    const tell = (type, more) => send({ type, question: question.id, ...more });
    if (question.verdict !== null) {
      return [
        canUndo &&
          button("undo-here", say("undo"), () => send({ type: "undo" }), { class: "small" }),
        continueButton(question, send),
      ];
    }
    const ownQuestion = {
      title: say("question.own"),
      label: say("question.own.about"),
      verb: say("question.ask"),
      maxlength: 1000,
      rows: 3,
    };
    const askOwn = () => askForText(ownQuestion, (text) => tell("own", { text }));
    const hasHiddenAnswer = !question.own && !question.answer;
    return [
      html(
        "div",
        { class: "row" },
        hasHiddenAnswer &&
          button("show-answer", say("answer.show"), () => tell("show_answer"), { class: "small" }),
        quiz &&
          button("another", say("question.another"), () => tell("another"), { class: "small" }),
        button("own", say("question.own"), askOwn, { class: "small" }),
      ),
      question.is_unsure && html("p", { class: "unsure" }, say("question.judge")),
      button("correct", say("verdict.correct"), () => tell("verdict", { correct: true }), {
        class: "green wide",
      }),
      button("wrong", say("verdict.incorrect"), () => tell("verdict", { correct: false }), {
        class: "red wide",
      }),
    ];
  }

  return {
    send,
    play: (seat, move) => send({ type: "play", seat, move }),
    mayPlay: ({ seats }, seat) => seats[seat]?.kind !== "computer",
    isExpected: ({ seats }, seat) => seats[seat].kind === "local" || !seats[seat].connected,
    isOwn: () => false,
    questionControls,
    pauseControls: () =>
      button("resume", say("resume"), () => send({ type: "resume" }), {
        class: "primary",
        "data-default": true,
      }),
    rankingControls: ({ can_add_time: canAddTime }) => [
      button("again", say("again"), () => send({ type: "again" }), { class: "primary" }),
      canAddTime && button("add-time", say("time.add"), () => send({ type: "add_time" })),
      button("results", say("results"), saveResults),
      button("close-here", say("table.close"), closeTable),
    ],
  };
}
