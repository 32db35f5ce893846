/**
 * Answering a challenge, taking an offer, and going where that leads.
 *
 * @import {Challenge, Look, Offer} from "../core/types.js"
 */
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { expectMatchIn } from "../room/expected.js";
import { ownEntrant } from "../room/entrant.js";
import { goTo } from "../room/leaving.js";
import { drawTerms } from "../room/terms.js";
import { el, setText } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { needsPlayer } from "../ui/own-match.js";
import { connection } from "../ui/shell.js";
import { EntrantPicker, hasEntrant } from "./entrant-picker.js";
import { FormDialog } from "./frame.js";
import { gameAndSet, headline, offerHeadline } from "./words.js";

const game = el("p", { class: "game" });
const terms = el("ul", { class: "terms", "aria-label": _("Options") });
const entrant = new EntrantPicker("accepting");
/** @type {{challenge?: Challenge, accept: (isWanted: () => boolean) => Promise<unknown>} | null} What the dialog is for. */
let asked = null;
const dialog = new FormDialog("accepting", [game, terms, ...entrant.elements], _("Accept"), async (isWanted) => asked?.accept(isWanted));
/** @type {Set<number>} */
const beingAccepted = new Set();

async function isInLiveMatch() {
  /** @type {Look} */
  const { room } = await connection.deliver("look");
  return room !== null && needsPlayer(room);
}

/** @param {string} code The room of an accepted challenge. */
export async function goToRoom(code) {
  if (await isInLiveMatch()) return toast(_("Finish this match first. The other room waits for you."), "plain");
  expectMatchIn(code);
  return goTo(`/r/${code}`);
}

/**
 * @param {string} match
 * @param {{replace?: boolean}} [options]
 */
export async function goToSlowMatch(match, options) {
  if (await isInLiveMatch()) return toast(_("The slow match has begun. It waits for you on the home page."));
  return goTo(`/play/${match}`, options);
}

/** @param {Challenge | Offer} proposal As the player saw it. If it has been accepted since, they are told so. */
export const cancel = ({ id, status }) =>
  connection.deliver("cancel_challenge", { id, even_if_accepted: status === "accepted" }, ["challenge_gone"]);

/**
 * @param {Challenge} challenge
 * @param {() => boolean} [isWanted]
 */
async function accept({ id, game, options }, isWanted) {
  beingAccepted.add(id);
  try {
    const args = { id, ...(await ownEntrant(game, options.set)) };
    const accepted = await connection.deliver("accept_challenge", args, [], isWanted);
    if (!accepted) return;
    await (accepted.code ? goToRoom(accepted.code) : goToSlowMatch(accepted.match));
    dialog.close();
  } finally {
    beingAccepted.delete(id);
  }
}

/**
 * @param {Offer} offer
 * @param {() => boolean} [isWanted]
 * @returns {Promise<string | undefined>} The match, unless it was no longer wanted.
 */
export async function take({ code, game, options }, isWanted) {
  await session.playAsGuest();
  const taken = await connection.deliver("join_room", { code, ...(await ownEntrant(game, options.set)) }, [], isWanted);
  return taken?.match.match;
}

/**
 * @param {string} title
 * @param {Challenge | Offer} proposal
 */
function ask(title, proposal) {
  setText(game, gameAndSet(proposal));
  drawTerms(terms, { game: proposal.game, options: proposal.options });
  entrant.draw(proposal.game, proposal.options.set);
  return dialog.open(title);
}

/** @param {Challenge} challenge */
export function acceptChallenge(challenge) {
  // Beside a board, the notice has no room for all the terms.
  if (!hasEntrant(challenge.game) && !document.body.matches(".at-table")) return accept(challenge);
  asked = { challenge, accept: (isWanted) => accept(challenge, isWanted) };
  return ask(headline(challenge), challenge);
}

/** @param {Offer} offer One in the hall, whose rows may move under the finger. So this always asks. */
export function acceptOffer(offer) {
  asked = {
    async accept(isWanted) {
      const match = await take(offer, isWanted);
      if (match) await goToSlowMatch(match).then(() => dialog.close());
    },
  };
  return ask(offerHeadline(offer), offer);
}

/** @param {Challenge[]} challenges All that the player has. */
export function closeUnlessOpen(challenges) {
  const id = asked?.challenge?.id;
  if (id === undefined || !dialog.isOpen || beingAccepted.has(id)) return;
  if (challenges.some((each) => each.id === id && each.status === "open")) return;
  dialog.close();
  toast(_("That challenge is no longer open."), "plain");
}
