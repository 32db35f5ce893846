/**
 * What a tournament's organiser can do. Its `prompt` says which of these are on offer.
 *
 * @import {Feed} from "./feed.js"
 * @import {Outcome, Pairing, Standing, Tournament} from "./shapes.js"
 */
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { FormDialog } from "../challenges/frame.js";
import { _ } from "../core/i18n.js";
import { chosenIn, radios } from "../hall/options-form.js";
import { factsOf } from "../room/terms.js";
import { confirm } from "../ui/confirm.js";
import { el, fill } from "../ui/dom.js";
import { outcomeInWords } from "./board.js";
import { Fields, labelled } from "./fields.js";
import { button } from "./parts.js";
import { nameOf, playerCount } from "./words.js";

const LEVELS = ["easy", "normal", "hard"];

/** @param {Tournament} tournament It has one bot of each level at most. */
const freeLevels = ({ standings }) =>
  LEVELS.filter((level) => !standings.some((row) => row.level === level && row.status === "active"));

export class Organiser {
  #feed;
  #fields = new Fields();
  /** @type {FormDialog} */
  #editing = new FormDialog("edit-tournament", [this.#fields.name, this.#fields.rounds, this.#fields.start], _("Save"), () =>
    this.#submit(this.#editing, "", this.#fields.read(), "PATCH"),
  );
  #levels = el("div");
  /** @type {FormDialog} */
  #addingBot = new FormDialog(
    "tournament-bot",
    [this.#levels, el("p", { class: "muted fine" }, _("Matches against a bot are never rated."))],
    _("Add"),
    () => this.#addBot(),
  );
  #corrected = { round: 0, number: 0 };
  #outcomes = el("div");
  #reason = el("input", { name: "reason", required: "", maxlength: 200, autocomplete: "off", dir: "auto" });
  #correcting = new FormDialog(
    "correction",
    [
      this.#outcomes,
      labelled(_("Reason, which everybody can read"), this.#reason),
      el("p", { class: "muted fine" }, _("The standings change. Ratings and replays stay as they are.")),
    ],
    _("Save the result"),
    async () => {
      const body = { ...this.#corrected, outcome: chosenIn(this.#outcomes), reason: this.#reason.value };
      await this.#submit(this.#correcting, "corrections/", body);
      this.#reason.value = "";
    },
  );

  /** @param {Feed} feed */
  constructor(feed) {
    this.#feed = feed;
  }

  /**
   * Each button has a place of its own, so that none changes its meaning under a finger.
   * @param {Tournament} tournament
   */
  view(tournament) {
    const { prompt } = tournament;
    if (!prompt.includes("cancel")) return nothing;
    /** @type {[offered: boolean, text: string, action: () => Promise<unknown>, kind?: string][]} */
    const tools = [
      [prompt.includes("start"), _("Start"), () => this.#start(tournament), "primary"],
      [prompt.includes("pause"), _("Pause"), () => this.#command("pause/")],
      [prompt.includes("resume"), _("Resume"), () => this.#command("resume/"), "primary"],
      [prompt.includes("edit"), _("Edit"), () => this.#edit(tournament)],
      [prompt.includes("add_bot") && freeLevels(tournament).length > 0, _("Add a bot"), () => this.#chooseBot(tournament)],
      [true, _("Cancel the tournament"), () => this.#cancel(), "quiet"],
    ];
    return html`<div class="organiser-tools row wrap" role="group" aria-label=${_("The organiser’s tools")}>
      ${tools.map(([offered, text, action, kind]) => (offered ? button(text, action, kind) : nothing))}
    </div>`;
  }

  /** @param {Standing} row */
  async remove(row) {
    const started = _("They lose a pairing that has not begun. A match in progress is played out and counts.");
    const text = [
      row.level || row.entrant === this.#feed.current?.you?.entrant ? "" : _("They cannot enter again."),
      row.seed ? started : "",
    ].join(" ");
    const title = _("Remove %(name)s?", { name: nameOf(row) });
    if (text.trim() && !(await confirm({ title, text, yes: _("Remove"), no: _("Go back") }))) return;
    await this.#feed.change(`entrants/${row.entrant}/`, { method: "DELETE" });
  }

  /**
   * @param {Pairing} pairing
   * @param {string[]} names
   */
  correct({ round, number, outcome }, names) {
    if (round !== this.#corrected.round || number !== this.#corrected.number) this.#reason.value = "";
    this.#corrected = { round, number };
    /** @type {Outcome[]} */
    const all = ["first", "second", "draw", "neither"];
    const choices = all
      .filter((each) => each !== "draw" || this.#feed.current?.format !== "knockout")
      .map((value) => {
        const input = el("input", { type: "radio", name: "outcome", value, required: "" });
        input.checked = value === outcome;
        return el("label", { class: "check" }, input, outcomeInWords(value, names));
      });
    fill(this.#outcomes, el("fieldset", { class: "reasons" }, el("legend", {}, _("Result")), ...choices));
    return this.#correcting.open(_("Correct board %(number)s of round %(round)s", { round, number }));
  }

  /** @param {string} route */
  #command(route) {
    return this.#feed.change(route, { method: "POST" });
  }

  /**
   * @param {FormDialog} dialog
   * @param {string} route
   * @param {object} body
   */
  async #submit(dialog, route, body, method = "POST") {
    await this.#feed.change(route, { body, method });
    dialog.close();
  }

  /** @param {Tournament} tournament */
  async #start({ players, format, you }) {
    const text = [
      you ? "" : _("You have not entered it yourself."),
      format === "swiss" ? _("Latecomers can still enter, until the last round begins.") : _("Nobody can enter after the start."),
    ].join(" ");
    const title = _("Start with %(players)s?", { players: playerCount(players) });
    // With fewer, the server says what is missing.
    if (players < 2 || (await confirm({ title, text, yes: _("Start now"), no: _("Not yet") }))) await this.#command("start/");
  }

  async #cancel() {
    const sure = await confirm({
      title: _("Cancel the tournament?"),
      text: _("It ends for everybody, and nobody wins it. This cannot be undone."),
      yes: _("Cancel it"),
      no: _("Go back"),
    });
    if (sure) await this.#command("cancel/");
  }

  /** @param {Tournament} tournament */
  #edit(tournament) {
    this.#fields.draw(tournament);
    this.#fields.rounds.hidden = tournament.format !== "swiss";
    return this.#editing.open(_("Edit the tournament"));
  }

  /** @param {Tournament} tournament */
  #chooseBot(tournament) {
    /** @type {[string, string][]} */
    const choices = freeLevels(tournament).map((level) => [level, nameOf({ username: "", level })]);
    fill(this.#levels, radios("level", _("Which bot"), choices, "normal"));
    return this.#addingBot.open(_("Add a bot"));
  }

  #addBot() {
    // In a game with decks, the server picks a starter deck.
    const { heroes, uses_decks } = factsOf(this.#feed.current?.game ?? "");
    const hero = uses_decks ? undefined : heroes[Math.floor(Math.random() * heroes.length)]?.name;
    return this.#submit(this.#addingBot, "bots/", { level: chosenIn(this.#levels), hero });
  }
}
