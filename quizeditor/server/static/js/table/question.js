// The open question: its picture and choices, and the answer once it is known to this page.

import { nameTag } from "../colours.js";
import { button, html, refill } from "../dom.js";
import { einstein } from "../einstein.js";
import { speak } from "../notices.js";
import { say } from "../words.js";

const SMALLEST_SCALE = 0.55;
const CRAMPED_SCALE = 0.88;

/** It stands where the verdict was given, so the second half of a double click is not for it. */
export function continueButton(question, send) {
  const onclick = ({ detail }) => detail > 1 || send({ type: "continue", question: question.id });
  return button("continue", say("continue"), onclick, {
    class: "primary wide",
    "data-default": true,
  });
}

function figure({ url, alt, credit }) {
  return html(
    "figure",
    {},
    html("div", {}, html("img", { src: url, alt: alt || say("picture") })),
    credit && html("figcaption", {}, credit),
  );
}

function choiceList({ choices, chosen, answer }, onChoose) {
  function item(text, index) {
    const isRight = answer?.choices.includes(index);
    const mark = (isRight && "right") || (index === chosen && "wrong") || (answer && "other");
    const letter = { right: "✓", wrong: "✗" }[mark] ?? String.fromCharCode(65 + (index % 26));
    const isMarked = isRight || index === chosen;
    const content = [
      html("b", isMarked ? { role: "img", "aria-label": say(`verdict.${mark}`) } : {}, letter),
      html("span", {}, text),
    ];
    const choice = onChoose
      ? button(`choice-${index}`, content, () => onChoose(index), { class: "choice" })
      : html("div", { class: "choice" }, content);
    return html("li", { class: mark }, choice);
  }
  const areShort = choices.every((text) => text.length <= 22);
  return html("ol", { class: areShort ? "choices short" : "choices" }, choices.map(item));
}

function answerBox({ texts, explanation }, hasChoices) {
  const [first, ...others] = hasChoices ? [] : texts;
  if (!first && !explanation) return null;
  return html(
    "div",
    { class: "answer" },
    first && html("p", {}, html("strong", {}, first)),
    others.length > 0 &&
      html("p", { class: "also" }, say("answer.also", { answers: others.join(" · ") })),
    explanation && html("p", {}, explanation),
  );
}

function heading(question, colour, team) {
  const verdict = question.verdict ? "right" : "wrong";
  return html(
    "header",
    { class: question.verdict !== null && "judged" },
    nameTag(colour, team),
    question.pupil &&
      html("span", { class: "pupil" }, say("question.pupil", { name: question.pupil })),
    question.verdict === null
      ? question.topic && html("span", { class: "topic" }, question.topic)
      : html("strong", { class: `verdict ${verdict}` }, say(`verdict.${verdict}`)),
  );
}

function body(question, lang, onChoose) {
  const { answer, choices } = question;
  const pictures = [question.picture, answer?.picture].filter(Boolean).map(figure);
  const replies = [
    choices.length > 0 && choiceList(question, onChoose),
    answer && answerBox(answer, choices.length > 0),
  ];
  const isBare = !pictures.length && !choices.length;
  const isPaired = pictures.length > 0 && choices.length > 0;
  return html(
    "div",
    { class: isPaired ? "body paired" : "body", lang: !question.own && (lang || null) },
    isBare && einstein(),
    html("h2", { tabindex: -1 }, question.text || (question.own && say("question.spoken"))),
    pictures.length > 0 && html("div", { class: "pictures" }, pictures),
    replies.some(Boolean) && html("div", { class: "replies" }, replies),
  );
}

export function createQuestionCard(game, send) {
  const element = html("section", { class: "question card", "aria-label": say("question") });
  let told = null;

  /** Shrinks a long question until it fits; what is still too long scrolls. */
  function fit() {
    const content = element.querySelector(".body");
    for (let scale = 1; content && scale >= SMALLEST_SCALE; scale -= 0.05) {
      element.classList.toggle("cramped", scale < CRAMPED_SCALE);
      content.style.setProperty("--scale", scale);
      if (content.scrollHeight <= content.clientHeight + 1) break;
    }
  }

  function tell({ id, verdict, answer }) {
    const news = JSON.stringify([id, verdict, answer?.texts]);
    if (news === told) return;
    told = news;
    if (answer?.texts.length) speak(say("answer.is", { answer: answer.texts[0] }));
    if (answer?.explanation) speak(answer.explanation);
  }

  /** `controls()` gives the buttons at the foot. */
  function show(state, { mayChoose, controls }) {
    const { question } = state;
    const colour = game.colours[question.seat];
    const canTap = mayChoose && question.can_tap && question.verdict === null;
    const choose = (choice) => send({ type: "choose", question: question.id, choice });
    element.dataset.colour = colour;
    refill(element, [question, canTap, state.can_undo, Boolean(state.quiz)], () => [
      heading(question, colour, state.seats[question.seat]?.name),
      body(question, state.quiz?.lang, canTap && choose),
      html("footer", {}, controls()),
    ]);
    fit();
    tell(question);
  }

  addEventListener("resize", fit);
  return { element, show, clear: () => refill(element, null, () => []) };
}
