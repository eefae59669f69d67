// The status table: a column for each team, and the game's rows.

import { nameTag } from "../colours.js";
import { html } from "../dom.js";
import { say } from "../words.js";

export function teamsOf(state) {
  return state.seats.flatMap((team, seat) => (team ? [{ ...team, seat }] : []));
}

/** Seats may change hands after the end, but the scores stay with those who played. */
function teamsInGame(state) {
  if (!state.ranking) return teamsOf(state);
  const ranked = state.ranking.map(({ seat, name }) => ({ seat, name, connected: true }));
  return ranked.sort((a, b) => a.seat - b.seat);
}

export function statusTable(game, state) {
  const teams = teamsInGame(state);
  const column = ({ seat }) => ({
    "data-colour": game.colours[seat],
    class: state.waiting_for.includes(seat) && "active",
  });
  const heading = (team) =>
    html(
      "th",
      { scope: "col", title: team.name, ...column(team) },
      nameTag(game.colours[team.seat], team.name),
      !team.connected && html("small", { class: "away" }, say("away")),
    );
  const row = ({ label, cells }) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, label),
      teams.map((team) => html("td", column(team), cells[team.seat])),
    );
  return html(
    "table",
    { class: teams.length <= 2 && "pair", "aria-label": say("status") },
    html("thead", {}, html("tr", {}, html("td"), teams.map(heading))),
    html("tbody", {}, game.statusRows(state).map(row)),
  );
}
