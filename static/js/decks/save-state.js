/**
 * Says whether a deck or a set is saved, and why not.
 *
 * @import {Autosaver} from "./autosaver.js"
 */
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { _ } from "../core/i18n.js";
import { isPassing } from "./autosaver.js";
import { button } from "./parts.js";

/** @param {Autosaver & {isSaved: boolean, rival: unknown, isOverfull?: boolean}} saver */
export function saveState({ isSaved, rival, failure, isOverfull }) {
  if (isSaved) return html`<span id="save-state" class="gain">${_("Saved")}</span>`;
  if (rival || failure || isOverfull) return html`<span id="save-state" class="drop">${_("Not saved")}</span>`;
  return html`<span id="save-state" class="muted">${_("Saving…")}</span>`;
}

/** @param {Autosaver} saver */
export function failureNote({ failure, isKept }) {
  if (!failure) return nothing;
  if (!isPassing(failure.status)) return callout(Object.values(failure.fields).flat().join(" ") || failure.message);
  return callout(
    isKept
      ? _("Your changes are kept in this browser, and are saved as soon as the server answers.")
      : _("Keep this page open. Your changes are saved as soon as the server answers."),
  );
}

/**
 * Asks which of two changes to the same thing stays.
 * @param {string} text
 * @param {(version: "mine" | "theirs") => unknown} settle
 * @param {(() => unknown) | null} keepBoth
 */
export const rivalQuestion = (text, settle, keepBoth) =>
  callout(
    text,
    keepBoth ? button(_("Keep both"), keepBoth, { kind: "small primary" }) : nothing,
    button(_("Keep this one"), () => settle("mine"), { kind: "small" }),
    button(_("Use the other"), () => settle("theirs"), { kind: "small" }),
  );

/**
 * @param {string} text
 * @param {unknown[]} buttons
 */
export const callout = (text, ...buttons) =>
  html`<div class="callout row wrap fine"><p>${text}</p>${buttons}</div>`;
