/**
 * Calls the player to a tournament's board, in a strip that covers nothing and never takes the focus.
 *
 * @import {Room} from "../core/types.js"
 * @import {OwnTournament, Pairing, You} from "./shapes.js"
 * @typedef {{tournament: OwnTournament, you: You, pairing: Pairing, key: string}} Call
 */
import { _, isolated } from "../core/i18n.js";
import { recall, remember } from "../core/remembered.js";
import { sound } from "../room/cues/sounds.js";
import { byId, el, icon, setText } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { showInOpenDialog } from "../ui/own-match.js";
import { alertInTitle } from "../ui/title.js";
import { goToBoard } from "./go.js";
import { isReady } from "./ready.js";
import { countdown, opponentIn, roundName, titleOf } from "./words.js";

const SEEN_KEY = "seen-slow-pairings";
const MOST_SEEN = 50;
// A call that is there when the page opens was heard on the page before.
const FRESH_PAGE_MS = 3000;

const [where, what] = [el("span", { class: "call-where" }), el("strong")];
const time = el("span", { class: "call-time", role: "timer" });
const go = el("button", { class: "button primary", type: "button" }, _("Go to your board"));
const hide = el("button", { class: "button small quiet", type: "button", "aria-label": _("Hide this notice") }, icon("cross"));
const strip = el("aside", { id: "call", class: "call", "aria-label": _("Tournament"), hidden: "" }, el("p", {}, where, what, time), go, hide);
// Apart from the strip, since screen readers only watch live regions that are already shown.
const spoken = el("p", { class: "visually-hidden", role: "alert" });
byId("announcement").after(strip, spoken);

/** @type {Call | undefined} */
let shown;
/** @type {Set<string>} */
const heard = new Set();

const seen = () => recall(SEEN_KEY)?.split(" ") ?? [];

/** @param {string} key */
const markSeen = (key) => remember(SEEN_KEY, [...seen(), key].slice(-MOST_SEEN).join(" "));

/**
 * A slow match begins by itself, so it calls only until the player has opened it.
 * @param {OwnTournament} tournament
 * @returns {Call[]}
 */
function callOf(tournament) {
  const { you, options } = tournament;
  const pairing = you?.pairing;
  if (!pairing || you.next !== (options.turn_days ? "playing" : "called")) return [];
  const key = `${you.entrant}:${pairing.code}:${pairing.matches.at(-1)}`;
  if (options.turn_days && seen().includes(key)) return [];
  return [{ tournament, you, pairing, key }];
}

/** @param {Call} call */
const isAtBoard = ({ pairing: { code, matches } }) =>
  location.pathname === (code ? `/r/${code}` : `/play/${matches.at(-1)}`) && byId("outside").hidden;

/** @param {Call} call The tournament's page has the same button, as has a slow series' earlier match. */
const isShownByPage = (call) =>
  isAtBoard(call) ||
  call.pairing.matches.some((match) => !call.pairing.code && location.pathname === `/play/${match}`) ||
  document.getElementById("tournament")?.dataset.tournament === call.tournament.id;

/**
 * @param {Call} call
 * @param {number} ageMs
 */
function fillStrip({ tournament, you, pairing }, ageMs) {
  const name = opponentIn(pairing, you.entrant);
  const errand = pairing.code && pairing.matches.length ? _("Next match against %(name)s", { name }) : _("You play %(name)s", { name });
  setText(where, `${roundName(tournament, pairing.round)} · ${isolated(titleOf(tournament))}`);
  setText(what, isReady(you) ? _("You are ready. Waiting for %(name)s.", { name }) : errand);
  const leftMs = you.show_up_in_ms === null ? null : Math.max(0, you.show_up_in_ms - ageMs);
  const untimed = tournament.paused ? _("Paused") : "";
  setText(time, leftMs === null ? untimed : _("%(time)s left", { time: countdown(leftMs) }));
  hide.hidden = Boolean(pairing.code);
}

/**
 * @param {OwnTournament[]} tournaments
 * @param {Room | null} room The player's.
 * @param {number} ageMs Of what the server said.
 */
export function drawCall(tournaments, room, ageMs) {
  if (document.getElementById("projector")) return;
  const isHere = (/** @type {Call} */ call) => room?.code === call.pairing.code;
  const dueIn = (/** @type {Call} */ { you, pairing }) => you.show_up_in_ms ?? (pairing.code ? 1e12 : 2e12);
  const calls = tournaments
    .flatMap(callOf)
    .filter((call) => !(isHere(call) && (room?.status === "playing" || room?.tournament?.over)))
    .sort((one, other) => Number(isReady(one.you)) - Number(isReady(other.you)) || dueIn(one) - dueIn(other));
  for (const call of calls) if (!call.pairing.code && isAtBoard(call) && !document.hidden) markSeen(call.key);

  const before = shown?.key;
  shown = calls.find((call) => !isShownByPage(call));
  strip.hidden = !shown;
  if (shown) fillStrip(shown, ageMs);
  if (shown && shown.key !== before) showInOpenDialog(strip);
  setText(spoken, shown ? `${where.textContent}: ${what.textContent}` : "");

  const urgent = calls.filter((call) => call.pairing.code && !isReady(call.you));
  alertInTitle(urgent.length ? _("Your board is waiting!") : "");
  const isNews = urgent.some((call) => !heard.has(call.key) && (document.hidden || !isAtBoard(call)));
  if (isNews && (document.hidden || performance.now() > FRESH_PAGE_MS)) sound("turn");
  for (const { key } of calls) heard.add(key);
}

onPress(go, async () => shown && goToBoard(shown.you));
hide.addEventListener("click", () => {
  if (shown) markSeen(shown.key);
  strip.hidden = true;
});
