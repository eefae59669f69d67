// The table's quiz: uploading one, and what the checks found.

import { closeDialogs, openDialog } from "../dialogs.js";
import { button, fill, html, refill } from "../dom.js";
import { say } from "../words.js";
import { Refusal } from "./api.js";
import { droppedFiles } from "./dropped-files.js";
import { MB, largestFiles, sizeText } from "./sizes.js";

const TOO_LARGE = ["too-large", "too-large-for-proxy"];

function finding({ severity, message, hint, question, file }) {
  const place = question ? say("finding.question", { number: question }) : file;
  return html(
    "li",
    { class: severity },
    html("b", {}, [say(`finding.${severity}`), place].filter(Boolean).join(" · ")),
    html("span", {}, message),
    hint && html("small", {}, hint),
  );
}

function findingList({ findings, more_findings: count }) {
  const errorsFirst = (a, b) => (b.severity === "error") - (a.severity === "error");
  return html(
    "ul",
    { class: "findings", tabindex: 0, "aria-label": say("findings") },
    [...findings].sort(errorsFirst).map(finding),
    count > 0 && html("li", {}, say("findings.more", { count })),
  );
}

function fileList(files) {
  return html(
    "ul",
    { class: "findings", tabindex: 0, "aria-label": say("quiz.largest") },
    files.map(({ name, size }) => html("li", {}, `${name} (${sizeText(size)})`)),
  );
}

function showDetails(title, ...content) {
  const back = button("back", say("back"), closeDialogs, { class: "primary" });
  openDialog(title, ...content, html("div", { class: "row end" }, back));
}

export function createQuizCard(api, megabytes) {
  const current = html("div", { class: "current" });
  const outcome = html("div", { class: "row", role: "status" });

  function report(text, kind, details = {}) {
    const count = (details.findings?.length ?? 0) + (details.more_findings ?? 0);
    const open = () => showDetails(text, findingList(details));
    const opener =
      count > 0 && button("findings", say("findings.show", { count }), open, { class: "small" });
    fill(outcome, html("p", { class: `grow ${kind}` }, text), opener);
    if (count && kind === "bad") open();
  }

  async function reportTooLarge({ message, details }, files, sent) {
    const measure = details.unpacked
      ? say("quiz.size.unpacked", { size: sizeText(details.size) })
      : say("quiz.size", { size: sizeText(sent) });
    const text = `${message} ${measure}`;
    const largest = details.unpacked ? details.largest_files : await largestFiles(files);
    function open() {
      const advice = html("p", {}, say("quiz.shrink"));
      showDetails(text, advice, html("b", {}, say("quiz.largest")), fileList(largest));
    }
    const opener = button("largest", say("quiz.largest"), open, { class: "small" });
    fill(outcome, html("p", { class: "grow bad" }, text), opener);
    open();
  }

  async function upload(files) {
    if (!files.length) return;
    const size = files.reduce((sum, [, file]) => sum + file.size, 0);
    report(say("quiz.checking"), "busy");
    try {
      if (size > megabytes * MB) {
        throw new Refusal({ error: "too-large", max_upload_mb: megabytes });
      }
      report(say("quiz.ready"), "good", await api.upload(files));
    } catch (refusal) {
      if (TOO_LARGE.includes(refusal.details?.error)) await reportTooLarge(refusal, files, size);
      else report(refusal.message, "bad", refusal.details);
    }
  }

  function picker(name, attributes) {
    function onchange() {
      upload([...input.files].map((file) => [file.webkitRelativePath || file.name, file]));
      input.value = ""; // Or the same file, once mended, could not be chosen again.
    }
    const input = html("input", { type: "file", name, hidden: true, onchange, ...attributes });
    return [input, button(name, say(`quiz.${name}`), () => input.click())];
  }

  const element = html(
    "section",
    { class: "card quiz" },
    html("h2", {}, say("quiz")),
    current,
    html(
      "div",
      { class: "row" },
      picker("files", { multiple: true }),
      picker("folder", { webkitdirectory: true }),
    ),
    outcome,
  );

  // Anywhere on the page: a browser would leave the game to show a file that missed its target.
  for (const type of ["dragover", "drop"]) {
    addEventListener(type, async (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop" && element.isConnected) upload(await droppedFiles(event.dataTransfer));
    });
  }

  function show({ quiz }) {
    refill(current, quiz, () =>
      quiz
        ? [
            html("strong", {}, quiz.title),
            html("p", {}, say("questions", { count: quiz.questions })),
          ]
        : [html("strong", {}, say("quiz.drop")), html("p", {}, say("quiz.none"))],
    );
    current.classList.toggle("empty", !quiz);
  }

  return { element, show };
}
