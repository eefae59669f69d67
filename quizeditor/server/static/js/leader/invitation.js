// How a phone finds the table: the QR code, the address and the table's name.

import { html } from "../dom.js";
import { say } from "../words.js";

export function invitation({ table, welcome, api }) {
  const { host, pathname, protocol } = new URL(welcome.join_url);
  // The front page asks for the table's name, and its address is the shorter one to type.
  const path = pathname.replace(/^\/player$|player$/, "");
  // Pupils copy it, so it should not wrap in the middle of a number.
  const address = [`${protocol}//`, html("wbr"), host, html("wbr"), path];
  return [
    html("img", { src: api.qrCode, alt: say("invite.qr", { address: welcome.join_url }) }),
    html("p", { class: "hint" }, say("invite.about")),
    html("a", { href: welcome.join_url, target: "_blank", rel: "noopener" }, address),
    html("strong", {}, say("table", { table })),
  ];
}
