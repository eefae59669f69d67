// Lays a question out: its text, its pictures, what its kind adds, and the answer once it is known.

import { html } from "../dom.js";
import { einstein } from "../einstein.js";
import { say } from "../words.js";
import { contentNode, directionOf, readingOf } from "./content.js";

/** @import { Content, Parts, Picture, Question, Task } from "./shapes.js" */

const LONG_TEXT = 160;

/**
 * @param {Picture} picture
 * @param {Parts["overlay"]} [overlay]
 */
function figure({ url, alt, credit }, overlay) {
  const image = html("img", { src: url, alt: alt || say("picture") });
  const caption = credit ? html("figcaption", { dir: "auto" }, credit) : null;
  return html("figure", {}, html("div", {}, image, overlay?.(image)), caption);
}

/** @param {Task} task */
function picturesOf({ targets, options }) {
  return [...targets, ...options].flatMap(({ picture }) => picture ?? []);
}

/** @param {Content[]} contents */
function listed(contents) {
  return contents.map((content, at) => [at > 0 && " · ", contentNode(content)]);
}

/**
 * @param {Question} question
 * @param {Parts} parts
 */
function answerBox({ answer, sound, task }, { answers = [], alternatives = [] }) {
  if (!answer) return null;
  const { explanation } = answer.solution;
  const credits = new Set([sound, ...picturesOf(task)].flatMap((each) => each?.credit || []));
  const also = html("bdi", {}, say("answer.also", { answers: "" }));
  const lines = [
    answers.length > 0 && html("p", { class: "main" }, listed(answers)),
    alternatives.length > 0 && html("p", { class: "also" }, also, listed(alternatives)),
    explanation.pieces.length > 0 &&
      html("p", { dir: directionOf(explanation) }, contentNode(explanation)),
    sound?.alt ? html("p", { class: "also" }, say("sound.heard", { sound: sound.alt })) : null,
  ];
  return [
    lines.some(Boolean) && html("div", { class: "answer" }, lines),
    credits.size > 0 && html("p", { class: "credits" }, [...credits].join(" · ")),
  ].filter(Boolean);
}

/**
 * @param {HTMLElement} body is given the classes and the direction that suit the question
 * @param {Question} question
 * @param {Parts} parts
 * @param {HTMLElement | undefined} sound
 * @returns {unknown[]} the body's content
 */
export function layOut(body, question, parts, sound) {
  const { task, picture, answer } = question;
  const pictures = [
    picture && figure(picture, parts.overlay),
    answer?.picture && figure(answer.picture),
  ].filter(Boolean);
  const replies = [parts.replies, answerBox(question, parts)].flat().filter(Boolean);
  const isSpoken = question.own && !task.content.pieces.length;
  const text = isSpoken ? say("question.spoken") : contentNode(task.content, parts.gap);
  const isLong = readingOf(task.content).length > LONG_TEXT;
  const isCompared = answer !== null && question.response !== null;
  const isBare = !(pictures.length || task.options.length || isLong || isCompared);
  const isIllustrated = picturesOf(task).length > 0;
  const areRepliesTall = isIllustrated || Boolean(parts.isColumn);
  body.dataset.kind = task.kind;
  body.dir = directionOf(task.content);
  body.classList.toggle("paired", pictures.length > 0 && areRepliesTall);
  body.classList.toggle("illustrated", isIllustrated);
  return [
    isBare && einstein(),
    html(
      "div",
      { class: "stem" },
      html("h2", { tabindex: -1, class: isLong && "long" }, text),
      sound,
    ),
    pictures.length > 0 && html("div", { class: "pictures" }, pictures),
    replies.length > 0 && html("div", { class: "replies" }, replies),
  ];
}
