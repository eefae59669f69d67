// The token by which a player returns to a seat.
//
// A tab keeps its own, so that two tabs can be two players. The browser keeps them all,
// for a player who closed the tab and scanned the code again.

import { inThisBrowser, inThisTab } from "../storage.js";

export function ticketFor(table) {
  let held = inThisTab.get(table);
  const kept = () => inThisBrowser.get(table) ?? [];

  return {
    token: () => held?.token,
    seat: () => held?.seat,

    keep(ticket) {
      held = ticket;
      inThisTab.set(table, ticket);
      const isOther = ({ seat, token }) => seat !== ticket.seat && token !== ticket.token;
      inThisBrowser.set(table, [ticket, ...kept().filter(isOther)]);
    },

    /** Another tab's ticket, best one whose page is gone. Each lesson has an M1: names must agree. */
    former({ seats }) {
      // A change of game may have given the team another colour.
      const seatOf = ({ name }) => seats.findIndex((team) => team?.name === name);
      const valid = kept()
        .map((ticket) => ({ ...ticket, seat: seatOf(ticket) }))
        .filter(({ seat }) => seat >= 0);
      return valid.find(({ seat }) => !seats[seat].connected) ?? valid[0];
    },

    forget() {
      inThisBrowser.set(
        table,
        kept().filter(({ token }) => token !== held?.token),
      );
      inThisTab.set(table, null);
      held = null;
    },
  };
}
