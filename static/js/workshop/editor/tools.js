/**
 * What concerns the whole set. Play is always in sight, and the rest opens one panel at a time.
 *
 * @import {Draft, Rule} from "./draft.js"
 * @import {Editor} from "./editor.js"
 * @typedef {"rules" | "spreadsheet" | "sharing"} Panel
 */
import { html, nothing } from "../../../vendor/lit-html/lit-html.js";
import { _ } from "../../core/i18n.js";
import { button } from "../../decks/parts.js";
import { callout } from "../../decks/save-state.js";
import { goTo } from "../../room/leaving.js";
import { toast } from "../../ui/notices.js";
import { exportButtons } from "../export.js";
import { importBox } from "../import.js";
import { takenDownNotice } from "../own-sets.js";
import { playButtons } from "../play.js";
import { sharingPanel } from "../sharing.js";
import { RULES } from "./draft.js";
import { problemsOf } from "./problems.js";

export class Tools {
  /** @type {Panel | null} */
  open = null;
  /** @type {{rule: Rule, text: string} | null} A rule's field as it stands, while it is being typed in. */
  #typed = null;
  /** @type {ReturnType<typeof sharingPanel> | null} */
  #sharing = null;
  #editor;
  #play;
  #spreadsheet;

  /**
   * @param {Editor} editor
   * @param {(draft: Draft & {notes: string[]}) => void} onImported
   */
  constructor(editor, onImported) {
    const { saver } = editor;
    const setId = saver.stored.id;
    const before = () => editor.isSaved();
    this.#editor = editor;
    this.#play = playButtons({ setId, before: () => editor.publish() });
    this.#spreadsheet = [
      importBox({ setId, revision: () => saver.stored.revision, before, onImported }),
      exportButtons({ setId, draft: true, before }),
    ];
  }

  view() {
    const { saver } = this.#editor;
    const isActive = saver.stored.state === "active";
    const play = html`${this.#play}<p class="row fine version">${this.#version()}</p>`;
    const report = button(_("Balance report"), () => this.#toReport(), { kind: "small quiet" });
    const toggles = [
      this.#toggle("rules", _("Rules")),
      this.#toggle("spreadsheet", _("Import or export")),
      this.#toggle("sharing", _("Share")),
    ];
    return html`<div class="set-tools">
      <div class="set-play" ?hidden=${!saver.rows.length}>${isActive ? play : callout(takenDownNotice())}</div>
      <div class="set-toggles">${isActive ? report : nothing}${toggles}</div>
      <div class="panel stack set-panel" ?hidden=${!this.open}>${this.#panel()}</div>
    </div>`;
  }

  #version() {
    const { saver, problems } = this.#editor;
    const { version, unpublished } = saver.stored;
    if (version && !unpublished && saver.isSaved) return _("Version %(version)s is published.", { version });
    const text = version ? _("Changed since version %(version)s.", { version }) : _("Not published yet.");
    const publish = button(_("Publish"), () => this.#publish(), { kind: "small" });
    return [text, problems.length ? nothing : publish];
  }

  async #publish() {
    if (!(await this.#editor.publish())) return;
    toast(_("Version %(version)s is published.", { version: this.#editor.saver.stored.version ?? "" }));
    this.#sharing?.refresh();
  }

  async #toReport() {
    if (await this.#editor.publish()) await goTo(`/workshop/${this.#editor.saver.stored.id}/balance/`);
  }

  /**
   * @param {Panel} panel
   * @param {string} label
   */
  #toggle(panel, label) {
    const toggle = () => {
      this.open = this.open === panel ? null : panel;
      if (this.open === "sharing") this.#sharing?.refresh();
      this.#editor.draw();
    };
    return html`<button class="button small quiet" type="button" aria-expanded=${this.open === panel}
      @click=${toggle}>${label}</button>`;
  }

  #panel() {
    const editor = this.#editor;
    if (this.open === "spreadsheet") return this.#spreadsheet;
    if (this.open === "sharing") {
      // While the draft has problems, it is the latest version that is shared.
      const before = async () => Boolean(editor.problems.length && editor.saver.stored.version) || editor.publish();
      return (this.#sharing ??= sharingPanel({ setId: editor.saver.stored.id, before }));
    }
    const rules = /** @type {Rule[]} */ (Object.keys(RULES));
    return this.open ? html`<div class="set-rules">${rules.map((rule) => this.#rule(rule))}</div>` : nothing;
  }

  /** @param {Rule} rule */
  #rule(rule) {
    const editor = this.#editor;
    /** @param {{target: HTMLInputElement}} input */
    const change = ({ target }) => {
      this.#typed = { rule, text: target.value };
      if (/^\s*\d+\s*$/.test(target.value)) editor.saver.set(rule, Number(target.value));
      else editor.draw();
    };
    const tidy = () => {
      this.#typed = null;
      editor.draw();
    };
    const { isBad, lines } = problemsOf(editor, null, rule);
    const shown = this.#typed?.rule === rule ? this.#typed.text : `${editor.saver.get(rule)}`;
    return html`<div class="field">
      <label for="rule-${rule}">${RULES[rule]}</label>
      <input id="rule-${rule}" inputmode="numeric" maxlength="4" autocomplete="off" aria-invalid=${isBad}
        aria-describedby="rule-${rule}-problems" .value=${shown} @input=${change} @change=${tidy}>
      <div id="rule-${rule}-problems">${lines}</div>
    </div>`;
  }
}
