/**
 * Asks before a sign-in or a sign-out puts a guest's history, or a live match, out of reach.
 *
 * @import {MatchRecord, User} from "../core/types.js"
 */
import { asRefusal } from "../core/api.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { confirm } from "./confirm.js";
import { cannotWait } from "./own-match.js";

/**
 * Asked over HTTP, as signing out is. The socket may be down while that works.
 * @param {User} user
 */
async function matchUnderWay({ username }) {
  try {
    const query = new URLSearchParams({ player: username, status: "live" });
    const { results } = /** @type {{results: MatchRecord[]}} */ (await session.ask(`matches/?${query}`));
    return results.find(({ options, players }) => cannotWait(options, players));
  } catch (error) {
    asRefusal(error); // With no server, the sign-in or sign-out fails too.
    return undefined;
  }
}

/**
 * @param {"sign_in" | "sign_out"} action
 * @returns {Promise<boolean>} Whether to go on.
 */
export async function mayLeaveAccount(action) {
  const user = await session.whenKnown();
  if (!user) return true;
  const inMatch = await matchUnderWay(user);
  if (!inMatch && !user.guest) return true;
  const out = action === "sign_out";
  const losing = out ? _("Sign out and lose your history?") : _("Switch accounts and lose your history?");
  const costs = [
    inMatch && _("Your match goes on without you, so you may lose it."),
    user.guest &&
      _("A guest cannot sign in again, so your matches, your decks and any seat that you hold will be out of reach for good. Create an account first to keep them."),
  ];
  const question = {
    title: inMatch ? _("You are in the middle of a match") : losing,
    text: costs.filter(Boolean).join(" "),
    yes: out ? _("Sign out anyway") : _("Switch anyway"),
    no: _("Stay signed in"),
  };
  return confirm(question, { aboutMatch: inMatch?.id });
}
