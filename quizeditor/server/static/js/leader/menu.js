// What the leader needs now and then: the teams, the QR code, the results, the language, closing.

import { nameTag } from "../colours.js";
import { closeDialogs, confirmThat, openDialog } from "../dialogs.js";
import { button, html, refill } from "../dom.js";
import { languagePicker } from "../frame.js";
import { teamsOf } from "../table/status.js";
import { say } from "../words.js";
import { isForPhones } from "./invitation.js";
import { switches } from "./settings-card.js";
import { pupilsButton, whereabouts } from "./teams-card.js";

export function createMenu(game, desk) {
  const { send, saveResults, closeTable } = desk;
  const content = html("div", { class: "stack menu" });
  let dialog = null;

  function teamRow(team) {
    const { seat, name } = team;
    const remove = () =>
      confirmThat(say("remove.sure", { name }), say("remove"), () =>
        send({ type: "remove", seat }),
      );
    return html(
      "div",
      { class: "taken", role: "group", "aria-label": name, "data-colour": game.colours[seat] },
      html("div", { class: "grow" }, nameTag(game.colours[seat], name), whereabouts(team)),
      pupilsButton(team, seat, send),
      button(`remove-${seat}`, say("remove"), remove, { class: "small" }),
    );
  }

  /** For a pupil who has closed the tab, once the lobby and its code are gone. */
  function invite() {
    closeDialogs();
    const back = button("back", say("back"), closeDialogs, { class: "primary", autofocus: true });
    const code = desk.invitation.inMenu;
    openDialog(say("invite"), html("div", { class: "stack invitation" }, code, back));
  }

  function show(state) {
    const isPlaying = state.phase === "playing";
    const mayInvite = state.phase !== "lobby" && isForPhones(desk.welcome);
    refill(content, [state.seats, state.settings, state.phase], () => [
      isPlaying && [teamsOf(state).map(teamRow), switches(state, send)],
      html(
        "div",
        { class: "row" },
        mayInvite && button("invite", say("invite"), invite),
        button("save-results", say("results"), saveResults),
        button("close-table", say("table.close"), closeTable),
      ),
      html(
        "div",
        { class: "row end" },
        languagePicker(),
        button("back", say("back"), () => dialog.close(), { class: "primary", autofocus: true }),
      ),
    ]);
  }

  return { show, open: () => (dialog = openDialog(say("menu"), content)) };
}
