// The card of a board game's open question: who is asked, the question itself, and the buttons.

import { nameTag } from "../colours.js";
import { button, html, refill } from "../dom.js";
import { speak } from "../notices.js";
import { createSheet } from "../question/sheet.js";
import { say } from "../words.js";

/** It stands where the verdict was given, so the second half of a double click is not for it. */
export function continueButton(question, send) {
  const onclick = ({ detail }) => detail > 1 || send({ type: "continue", question: question.id });
  return button("continue", say("continue"), onclick, {
    class: "primary wide",
    "data-default": true,
  });
}

function heading(question, colour, team) {
  const verdict = question.verdict ? "right" : "wrong";
  return [
    nameTag(colour, team),
    question.pupil &&
      html("span", { class: "pupil" }, say("question.pupil", { name: question.pupil })),
    question.verdict === null
      ? question.topic && html("span", { class: "topic", dir: "auto" }, question.topic)
      : html("strong", { class: `verdict ${verdict}` }, say(`verdict.${verdict}`)),
  ];
}

export function createQuestionCard(game, send) {
  const element = html("section", { class: "question card", "aria-label": say("question") });
  const header = html("header");
  const footer = html("footer");
  const sheet = createSheet(element, ({ id }, response) =>
    send({ type: "respond", question: id, response }),
  );
  element.append(header, ...sheet.elements, footer);
  let told = null;

  function tell({ id, verdict, answer, is_unsure: isUnsure }) {
    const news = JSON.stringify([id, verdict, answer?.texts, isUnsure]);
    if (news === told) return;
    told = news;
    if (isUnsure && verdict === null) speak(say("question.unsure"));
    if (answer?.texts.length) speak(say("answer.is", { answer: answer.texts[0] }));
    if (answer?.explanation) speak(answer.explanation);
  }

  /** `controls()` gives the buttons at the foot. */
  function show(state, { mayRespond, controls }) {
    const { question, quiz } = state;
    const colour = game.colours[question.seat];
    const team = state.seats[question.seat]?.name;
    element.dataset.colour = colour;
    header.classList.toggle("judged", question.verdict !== null);
    refill(header, [question, team], () => heading(question, colour, team));
    refill(footer, [question, state.can_undo, Boolean(quiz)], controls);
    const lang = question.own ? "" : quiz?.lang;
    sheet.show(question, { lang, isOpen: mayRespond && question.can_respond });
    if (state.paused) sheet.pauseSound();
    tell(question);
  }

  function clear() {
    sheet.clear();
    for (const part of [header, footer]) refill(part, null, () => []);
  }

  return { element, show, clear };
}
