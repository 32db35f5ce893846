/**
 * Entering a tournament, changing the hero or deck, and leaving.
 *
 * @import {Feed} from "./feed.js"
 * @import {Tournament} from "./shapes.js"
 */
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { EntrantPicker, hasEntrant } from "../challenges/entrant-picker.js";
import { FormDialog } from "../challenges/frame.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { guestsMayPlay } from "../core/site.js";
import { ownEntrant } from "../room/entrant.js";
import { factsOf, heroTitle } from "../room/terms.js";
import { confirm } from "../ui/confirm.js";
import { el } from "../ui/dom.js";
import { press } from "../ui/forms.js";
import { ownStanding } from "./next.js";
import { button } from "./parts.js";

/** @param {Tournament} tournament */
const needsAccount = ({ options }) => (options.rated || !guestsMayPlay) && session.currentUser()?.guest !== false;

/** @param {Tournament} tournament Somebody who comes back keeps what they had. */
const mayChoose = (tournament) => hasEntrant(tournament.game) && !ownStanding(tournament)?.seed;

/**
 * @param {Tournament} tournament
 * @returns {[game: string, set?: string, version?: number]}
 */
const playedWith = ({ game, options, set_version }) => [game, options.set, set_version ?? undefined];

/** @param {Tournament} tournament */
const signInFirst = ({ id, options }) =>
  html`<p class="muted">${options.rated ? _("It is rated, so you need an account to enter.") : _("You need an account to enter.")}</p>
    <div class="row wrap">
      <a class="button primary" href="/signin/?next=/t/${id}">${_("Sign in to enter")}</a>
      <a class="button to-register" href="/register/?next=/t/${id}">${_("Create an account")}</a>
    </div>`;

export class Entry {
  #feed;
  /** It outlasts the button, which a refusal may take away. */
  error = el("p", { class: "error", role: "alert" });
  #onPage = new EntrantPicker("entry");
  #isPickerDrawn = false;
  #inDialog = new EntrantPicker("choice");
  #dialog = new FormDialog("entry-choice", this.#inDialog.elements, _("Confirm"), async () => {
    if (this.#feed.current) await this.#enter(this.#feed.current);
    this.#dialog.close();
  });

  /** @param {Feed} feed */
  constructor(feed) {
    this.#feed = feed;
  }

  /** @param {Tournament} tournament */
  view(tournament) {
    if (tournament.prompt.includes("enter")) return needsAccount(tournament) ? signInFirst(tournament) : this.#offer(tournament);
    this.#isPickerDrawn = false;
    const { prompt, you, game } = tournament;
    if (!prompt.includes("withdraw") || you?.next === "eliminated") return nothing;
    const change = factsOf(game).uses_decks ? _("Change deck") : _("Change hero");
    return html`<div class="own-entry row wrap">
      ${you?.hero ? html`<span class="muted fine">${_("Your hero: %(hero)s", { hero: heroTitle(you.hero) })}</span>` : nothing}
      ${mayChoose(tournament) ? button(change, () => this.#choose(tournament, change), "small") : nothing}
      ${button(_("Leave the tournament"), () => this.#leave(tournament), "small quiet")}
    </div>`;
  }

  /** @param {Tournament} tournament */
  #offer(tournament) {
    const { id, status, you } = tournament;
    const isLate = status === "running";
    // Once it runs, most visitors have come to watch, so the picker waits for a press.
    const picksHere = mayChoose(tournament) && !isLate;
    if (picksHere && !this.#isPickerDrawn) this.#onPage.draw(...playedWith(tournament));
    this.#isPickerDrawn = picksHere;
    const action = () => (isLate && mayChoose(tournament) ? this.#choose(tournament, _("Enter")) : this.#enter(tournament));
    /** @param {{currentTarget: HTMLElement}} click */
    const run = ({ currentTarget }) => press(currentTarget, action, this.error);
    const asGuest = html`${_("You enter as a guest.")} <a href="/signin/?next=/t/${id}">${_("Or use your account")}</a>`;
    return html`${picksHere ? html`<div class="entry-picker">${this.#onPage.elements}</div>` : nothing}
      <div class="entering row wrap">
        <button class="button ${isLate ? "" : "primary large"}" type="button" @click=${run}>${you ? _("Enter again") : _("Enter")}</button>
        <p class="muted fine">
          ${isLate ? _("You can still enter, with no points for the rounds that you missed.") : nothing}
          ${session.currentUser() ? nothing : asGuest}
        </p>
      </div>`;
  }

  /**
   * @param {Tournament} tournament
   * @param {string} title
   */
  #choose(tournament, title) {
    this.#inDialog.draw(...playedWith(tournament));
    return this.#dialog.open(title);
  }

  /** @param {Tournament} tournament */
  async #enter(tournament) {
    await session.playAsGuest();
    // A choice that comes after the start must be refused, and not dropped in silence.
    const body = tournament.you?.next === "out" ? {} : await ownEntrant(...playedWith(tournament));
    await this.#feed.change("entry/", { method: "PUT", body });
  }

  /** @param {Tournament} tournament */
  async #leave({ status, format, round, planned_rounds }) {
    const mayReturn = format === "swiss" && round !== planned_rounds;
    const text = [
      _("You lose a pairing that has not begun. A match in progress is played out and counts."),
      mayReturn ? _("You can enter again until the last round begins.") : _("You cannot enter again."),
    ].join(" ");
    if (status !== "open" && !(await confirm({ title: _("Leave the tournament?"), text, yes: _("Leave"), no: _("Stay") }))) return;
    await this.#feed.change("entry/", { method: "DELETE" });
  }
}
