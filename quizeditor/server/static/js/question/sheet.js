// A question of any kind, to be read or answered. It knows nothing of the game around it.

import { button, fill, html, refill } from "../dom.js";
import { say } from "../words.js";
import { layOut } from "./body.js";
import { DRAWN, forgetFormulas } from "./formulas.js";
import { choice } from "./kinds/choice.js";
import { gaps } from "./kinds/gaps.js";
import { match } from "./kinds/match.js";
import { order } from "./kinds/order.js";
import { spot } from "./kinds/spot.js";
import { number, open } from "./kinds/typed.js";
import { createSound } from "./sound.js";

/** @import { Draft, Kind, Question } from "./shapes.js" */

/** @type {Record<string, Kind>} */
const KINDS = { open, choice, "true-false": choice, number, order, match, gaps, spot };
const SMALLEST_SCALE = 0.55;
const CRAMPED_SCALE = 0.88;
const UNNOTICED_PIXELS = 8;

/**
 * @param {HTMLElement} card holds the sheet's `elements`, and is "cramped" while it lacks room
 * @param {(question: Question, response: unknown) => void} respond
 */
export function createSheet(card, respond) {
  const body = html("div", { class: "body" });
  const bar = html("div", { class: "respond", hidden: true });
  /** @type {{id: number, value: unknown, sound: ReturnType<typeof createSound> | null} | null} */
  let kept = null;
  let frame = 0;

  /** Shrinks a long question until it fits; what is still too long scrolls, or breaks its words. */
  function fit() {
    const { scrollTop } = body;
    body.classList.remove("breaking");
    for (let scale = 1; kept && scale >= SMALLEST_SCALE; scale -= 0.05) {
      card.classList.toggle("cramped", scale < CRAMPED_SCALE);
      body.style.setProperty("--scale", scale);
      if (!overflows()) break;
    }
    body.classList.toggle("breaking", isTooWide());
    body.scrollTop = scrollTop;
    markTheRest();
  }

  function overflows() {
    return body.scrollHeight > body.clientHeight + 1 || isTooWide();
  }

  function isTooWide() {
    const boxes = [body, ...body.querySelectorAll(".choice, .choice .text")];
    return boxes.some((box) => box.scrollWidth > box.clientWidth + 1);
  }

  function markTheRest() {
    const hidden = body.scrollHeight - body.clientHeight - body.scrollTop;
    body.classList.toggle("continues", hidden > UNNOTICED_PIXELS);
  }

  function fitSoon() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(fit);
  }

  /**
   * @param {Question} question
   * @param {boolean} isOpen
   * @param {NonNullable<typeof kept>} own
   */
  function draw(question, isOpen, own) {
    const { task, answer, response } = question;
    const kind = KINDS[task.kind];
    const isReady = () => draft.value !== null && kind.isReady(draft.value, task);
    /** @type {Draft} */
    const draft = {
      value: isOpen ? own.value : response,
      isOpen,
      change(value) {
        own.value = draft.value = value;
        send.disabled = !isReady();
        if (overflows()) fit();
      },
      send: () => isReady() && respond(question, draft.value),
      offerSending: () => send.focus(),
    };
    const send = button("respond", say("respond"), draft.send, { class: "primary" });
    send.disabled = !isReady();
    const parts = answer ? kind.solve(task, answer, response) : kind.ask(task, draft);
    bar.hidden = !(isOpen && parts.hint);
    fill(bar, !bar.hidden && [html("p", {}, parts.hint), send]);
    return layOut(body, question, parts, own.sound?.element);
  }

  /**
   * Redraws only for news of the question itself, so nothing disturbs a pupil who is typing.
   * @param {Question} question
   * @param {{lang: string, isOpen: boolean}} options `isOpen`: this page may respond
   */
  function show(question, { lang, isOpen }) {
    const { id, sound, response, answer } = question;
    if (kept?.id !== id) clear();
    const own = (kept ??= { id, value: null, sound: sound && createSound(sound.url) });
    if (lang) body.lang = lang;
    else body.removeAttribute("lang");
    const source = [id, isOpen, response, answer];
    if (refill(body, source, () => draw(question, isOpen, own))) body.scrollTop = 0;
    fit();
  }

  function clear() {
    kept?.sound?.close();
    kept = null;
    forgetFormulas();
    refill(body, null, () => []);
    fill(bar);
  }

  addEventListener("resize", fit);
  body.addEventListener("scroll", markTheRest);
  body.addEventListener(DRAWN, fitSoon);
  return { elements: [body, bar], show, clear, pauseSound: () => kept?.sound?.pause() };
}
