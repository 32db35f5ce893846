/**
 * The home page's way back to the player's tournaments.
 *
 * @import {OwnTournament} from "./shapes.js"
 */
import { _ } from "../core/i18n.js";
import { el, icon } from "../ui/dom.js";
import { KeyedRows } from "../ui/keyed-rows.js";
import { isReady } from "./ready.js";
import { stage, titleOf } from "./words.js";

const MOST_SHOWN = 4;
const list = el("ul");
const all = el("a", { class: "fine", href: "/tournaments/" });
const heading = el("h2", { id: "own-tournaments-title", class: "eyebrow" }, _("Your tournaments"));
const panel = el(
  "section",
  { id: "own-tournaments", class: "panel own-tournaments", "aria-labelledby": heading.id, hidden: "" },
  el("div", { class: "row spread" }, heading, all),
  list,
);
const rows = new KeyedRows(list);
document.getElementById("hall")?.prepend(panel);

/** @type {Record<string, string>} */
const STATES = {
  start: _("You are in."),
  called: _("Your board is waiting!"),
  ready: _("You are ready."),
  playing: _("Your match is under way."),
  eliminated: _("You have been knocked out."),
};

/** @param {OwnTournament} tournament */
const urgency = ({ you, status }) => (you?.next === "called" ? 2 : Number(status === "running"));

/** @param {OwnTournament} tournament */
function row(tournament) {
  const { id, you } = tournament;
  const [title, facts] = [titleOf(tournament), [stage(tournament), STATES[isReady(you) ? "ready" : (you?.next ?? "")]].filter(Boolean).join(" · ")];
  const words = () => [el("strong", { class: "name", dir: "auto" }, title), el("span", { class: "muted fine" }, facts)];
  return { key: `${id}${title}${facts}`, make: () => el("li", {}, el("a", { href: `/t/${id}` }, icon("crown"), ...words())) };
}

/** @param {OwnTournament[]} tournaments */
export function drawOwnList(tournaments) {
  if (!panel.isConnected) return;
  panel.hidden = !tournaments.length;
  all.hidden = tournaments.length <= MOST_SHOWN;
  all.textContent = _("Show all %(count)s", { count: tournaments.length });
  rows.draw([...tournaments].sort((one, other) => urgency(other) - urgency(one)).slice(0, MOST_SHOWN).map(row));
}
