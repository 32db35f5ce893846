/**
 * Who won and why, and what it earned.
 *
 * @import {Player, Result, Snapshot} from "../../core/types.js"
 * @import {Viewpoint} from "../../ui/words.js"
 */
import { _, ngettext } from "../../core/i18n.js";
import * as session from "../../core/session.js";
import { listedGame } from "../../core/site.js";
import { gameNamed } from "../../games/catalog.js";
import { challenge } from "../../ui/challenge.js";
import { el, fill, icon, setText } from "../../ui/dom.js";
import { press } from "../../ui/forms.js";
import { openPlayerCard } from "../../ui/player-card.js";
import { openUpgrade } from "../../ui/shell.js";
import { ratingBadge } from "../../ui/tags.js";
import { headline, signed, tellServerEvent, why } from "../../ui/words.js";
import { showDeal } from "../match/deal.js";

/** @param {Player} player */
function earnings(player) {
  const { coins, experience } = player;
  const purse = { change: signed(coins ?? 0) };
  const change = ngettext("%(change)s coin", "%(change)s coins", Math.abs(coins ?? 0), purse);
  const learnt = _("%(experience)s experience", { experience: signed(experience ?? 0) });
  const gains = [
    player.rating_after !== null && ratingBadge(player),
    typeof coins === "number" && el("span", { class: coins < 0 ? "drop" : "gain" }, change),
    Boolean(experience) && el("span", { class: "learnt" }, learnt),
  ];
  // Beside the winner's name they would read as the winner's.
  return [player.outcome !== "win" && gains.some(Boolean) && _("You:"), ...gains];
}

export class ResultPanel {
  #title = el("h2");
  #earned = el("span", { class: "earned" });
  #reason = el("p", { class: "reason" });
  #sequel = el("div");
  #upgrade = el("button", { class: "link to-register" }, _("Sign up to keep this"));
  #review = el("a", { class: "button small to-review" }, _("Review"));
  #record = el("a", {}, _("Replay"));
  #seed = el("button", { class: "link" }, _("Seed"));
  #challenge = el("button", { class: "link" }, _("Challenge"));
  #opponent = el("button", { class: "link" }, _("Report or block"));
  #afterwords = [this.#review, this.#record, this.#seed, this.#challenge, this.#opponent, this.#upgrade];
  #drawn = "";
  element = el(
    "section",
    { class: "result", "aria-label": _("Result"), "aria-describedby": "outcome", tabindex: -1 },
    el(
      "div",
      { id: "outcome", role: "status" },
      el("div", { class: "verdict" }, icon("crown"), this.#title, this.#earned),
      this.#reason,
    ),
    this.#sequel,
    el("div", { class: "row fine afterwords" }, ...this.#afterwords),
  );

  constructor() {
    this.#upgrade.addEventListener("click", openUpgrade);
  }

  /** @param {boolean} beside Whether the review gets a tab of its own, so that the seat stays in sight. */
  set opensBeside(beside) {
    this.#review.target = beside ? "_blank" : "";
  }

  /**
   * @param {Snapshot} match
   * @param {Result} result
   * @param {Viewpoint} viewpoint
   * @param {HTMLElement} sequel What to do next.
   * @param {boolean} level
   */
  draw(match, result, viewpoint, sequel, level) {
    const me = match.players.find(({ seat }) => seat === viewpoint.seat);
    const won = Boolean(me && result.winners.includes(me.seat));
    this.element.classList.toggle("won", won);
    setText(this.#title, level && !won && !match.annulled ? _("Not this time") : headline(result, viewpoint));
    // A screen reader would read out what is drawn anew.
    if (this.#drawn !== JSON.stringify([me])) fill(this.#earned, ...(me ? earnings(me) : []));
    this.#drawn = JSON.stringify([me]);
    const voiding = match.events?.find(({ type }) => type === "void");
    const { endings } = gameNamed(match.game);
    const reason = voiding ? tellServerEvent(voiding, viewpoint) : why(result, viewpoint, endings, match.options);
    setText(this.#reason, match.annulled ? _("Annulled by a moderator.") : reason);
    if (sequel.parentElement !== this.#sequel) fill(this.#sequel, sequel);

    this.#record.href = `/m/${match.match}`;
    this.#review.href = `/m/${match.match}?review`;
    this.#review.hidden = !listedGame(match.game)?.reviews || (result.reason === "voided" && match.ply <= 1);
    this.#seed.hidden = level;
    this.#seed.onclick = () => press(this.#seed, () => showDeal(match));
    // With more of them, each is reported from their own name.
    const [rival, ...more] = match.players.filter((other) => other !== me && other.level === null);
    this.#challenge.hidden = this.#opponent.hidden = !me || !rival || more.length > 0;
    this.#challenge.hidden ||= Boolean(match.options.turn_days); // Its sequel is a challenge.
    this.#challenge.onclick = () =>
      press(this.#challenge, () => challenge({ id: rival.user_id ?? 0, username: rival.username }, match));
    this.#opponent.onclick = () =>
      openPlayerCard({ username: rival.username, user_id: rival.user_id, match: match.match });
    this.#upgrade.hidden = !me || !session.currentUser()?.guest;
  }
}
