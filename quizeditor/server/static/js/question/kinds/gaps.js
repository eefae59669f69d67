// Gaps in the text, typed in place or filled from a word bank. All are equally wide while empty.

import { button, fill, html } from "../../dom.js";
import { say } from "../../words.js";
import { createBank, isBegun } from "../bank.js";
import { contentNode, readingOf } from "../content.js";
import { answerField } from "../fields.js";
import { mistake, outcome, tick } from "../options.js";

/** @import { Draft, Kind, Option, Parts } from "../shapes.js" */

/** @param {number} at */
function nameOf(at) {
  return say("gap", { number: at + 1 });
}

/**
 * @param {number} at
 * @param {unknown} [nodes] what it is filled with
 */
function closedGap(at, nodes) {
  const name = html("span", { class: "unseen" }, `${nameOf(at)}: `);
  return html("span", { class: "gap" }, name, nodes);
}

/**
 * @param {number[]} gaps
 * @param {Draft} draft
 * @returns {Parts}
 */
function typedGaps(gaps, draft) {
  /** @type {string[]} */
  const texts = draft.value ?? gaps.map(() => "");
  if (!draft.isOpen) return { gap: (at) => closedGap(at, html("bdi", {}, texts[at])) };

  const fields = gaps.map((at) => {
    const isLast = at === gaps.length - 1;
    /** @param {string} text */
    function onChange(text) {
      texts[at] = text;
      widen();
      draft.change(texts);
    }
    const onEnter = () => (isLast ? draft.send() : fields[at + 1].focus());
    const field = answerField(`gap-${at}`, nameOf(at), texts[at], onChange, onEnter);
    const widen = () => field.style.setProperty("--letters", String(field.value.length));
    field.className = "gap";
    if (!isLast) field.enterKeyHint = "next";
    widen();
    return field;
  });
  return { gap: (at) => fields[at], hint: say("respond.gaps") };
}

/**
 * @param {number[]} gaps
 * @param {Draft} draft
 * @param {Option[]} words
 * @returns {Parts}
 */
function gapsWithBank(gaps, draft, words) {
  const fillings = gaps.map(() => html("span"));
  const slots = gaps.map((at) => {
    const gap = closedGap(at, fillings[at]);
    return draft.isOpen ? button(`slot-${at}`, [...gap.childNodes], null, { class: "gap" }) : gap;
  });
  const replies = createBank(words, draft, slots, (at, pick) =>
    fill(fillings[at], pick !== null && contentNode(words[pick].content)),
  );
  return { gap: (at) => slots[at], replies, hint: say("respond.bank") };
}

/**
 * @param {Node} given
 * @param {Node} right
 */
function correction(given, right) {
  return html("span", { class: "correction" }, given, " ", right);
}

/** @type {Kind} */
export const gaps = {
  isReady: isBegun,

  ask({ content, options }, draft) {
    const all = content.pieces.flatMap(({ gap }) => gap ?? []);
    return options.length ? gapsWithBank(all, draft, options) : typedGaps(all, draft);
  },

  solve({ options }, { solution: { accepted, parts } }, response) {
    /** @param {number} at */
    function givenIn(at) {
      const part = response[at];
      if (typeof part === "number") return contentNode(options[part].content);
      return part?.trim() ? html("bdi", {}, part) : null;
    }
    /** @param {number} at */
    function gap(at) {
      const [isRight, [answer]] = [parts[at], accepted[at]];
      const right = html("span", { class: "gap right" }, contentNode(answer));
      if (isRight === undefined) return right;
      if (isRight === false) return correction(mistake(givenIn(at)), right);
      const nodes = givenIn(at);
      const given = html("span", { class: `gap ${outcome(isRight)}` }, tick(isRight), nodes);
      const isSame = nodes.textContent.trim().toLowerCase() === readingOf(answer).toLowerCase();
      return isSame || options.length ? given : correction(given, right);
    }
    return { gap, alternatives: accepted.flatMap((answers) => answers.slice(1)) };
  },
};
