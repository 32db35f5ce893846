/**
 * A set's balance report: starts it, follows it while it runs, and shows what it found.
 *
 * @import {Refusal} from "../core/api.js"
 * @import {Findings} from "../workshop/balance-words.js"
 * @typedef {{version: number, state: "running" | "done" | "failed", games: number,
 *   games_planned: number, findings: Findings | null}} Report
 * @typedef {{name: string, latest_version: number | null, report: Report | null,
 *   running_for: {id: string, name: string} | null}} Balance
 * @typedef {{revision: number, unpublished: boolean, problems: unknown[]}} Draft
 */
import { html, nothing, render } from "../../vendor/lit-html/lit-html.js";
import { asRefusal } from "../core/api.js";
import { _, ngettext } from "../core/i18n.js";
import * as session from "../core/session.js";
import { button } from "../decks/parts.js";
import { byId } from "../ui/dom.js";
import { startShell } from "../ui/shell.js";
import { amount } from "../ui/words.js";
import { charts } from "../workshop/balance-chart.js";
import { inWords } from "../workshop/balance-words.js";

const POLL_MS = 2500;
const place = byId("balance");
const setId = place.dataset.set ?? "";
const route = `sets/${setId}/balance/`;
const editor = `/workshop/${setId}/`;
/** @type {{balance: Balance, draft: Draft} | null} */
let shown = null;
/** @type {Refusal | null} Of the latest load. */
let trouble = null;
let loads = 0;
let timer = 0;

/** @param {Draft} [knownDraft] Saves reading a large one again at every poll. */
async function load(knownDraft) {
  const mine = ++loads;
  clearTimeout(timer);
  try {
    const [balance, draft] = await Promise.all([session.ask(route), knownDraft ?? session.ask(`drafts/${setId}/`)]);
    if (mine !== loads) return;
    [shown, trouble] = [{ balance, draft }, null];
  } catch (error) {
    if (mine !== loads) return;
    trouble = asRefusal(error);
    if (isFinal(trouble)) shown = null;
  }
  draw();
  if ((trouble ? !isFinal(trouble) : shown?.balance.running_for) && !document.hidden) {
    const draft = trouble ? undefined : shown?.draft;
    timer = setTimeout(() => load(draft), POLL_MS + (trouble?.retryAfterMs ?? 0));
  }
}

/** @param {Refusal} refusal */
const isFinal = ({ status }) => [401, 403, 404].includes(status);

/** @param {() => Promise<unknown>} change */
async function andReload(change) {
  try {
    await change();
  } finally {
    await load();
  }
}

/** @param {Draft | null} toPublish */
async function start(toPublish) {
  if (toPublish) await session.ask(`drafts/${setId}/publish/`, { body: { revision: toPublish.revision } });
  await session.ask(route, { method: "POST" });
}

function draw() {
  const focused = place.contains(document.activeElement) && document.activeElement;
  render(shown ? page(shown.balance, shown.draft) : obstacle(), place);
  byId("loading").hidden = true;
  // Rows change places as results come in, and a pressed button goes away.
  if (focused instanceof HTMLElement && focused !== document.activeElement) {
    (focused.isConnected ? focused : byId("balance-title")).focus({ preventScroll: true });
  }
}

function obstacle() {
  const isSignedOut = trouble?.status === 401;
  return html`<section class="panel stack centred">
    <h1 id="balance-title" tabindex="-1">${_("Balance report")}</h1>
    <p role="alert">${isSignedOut ? _("Only the set’s author can see its report.") : trouble?.message}</p>
    ${isSignedOut ? html`<a href="/signin/?next=${encodeURIComponent(location.pathname)}">${_("Sign in")}</a>` : nothing}
    <a href="/workshop/">${_("Workshop")}</a>
  </section>`;
}

/**
 * @param {Balance} balance
 * @param {Draft} draft
 */
function page(balance, draft) {
  const { name, report } = balance;
  const isRunning = report?.state === "running";
  const findings = report?.findings;
  /** @param {string} card */
  const link = (card) => html`<a href="${editor}?card=${encodeURIComponent(card)}"><bdi>${card}</bdi></a>`;
  return html`<div class="balance-head">
      <h1 id="balance-title" tabindex="-1">${_("Balance report")}</h1>
      <a href=${editor}>${_("Edit “%(name)s”", { name })}</a>
    </div>
    <section class="panel stack">
      <p role="status">${standing(report)}</p>
      ${isRunning ? progress(report) : nothing}
      ${outdated(balance, draft)}
      ${isRunning ? startOver(balance, draft) : nextStep(balance, draft)}
      ${trouble ? html`<p class="error" role="alert">${trouble.message}</p>` : nothing}
    </section>
    ${findings ? [inWords(findings, isRunning, link), charts(findings, link)] : nothing}`;
}

/** @param {Report | null} report */
function standing(report) {
  if (!report) return _("Bots play a few thousand matches with your cards, to find those that are too strong or too weak.");
  const { version, state, games, games_planned: planned } = report;
  if (state === "running") return _("Bots are playing version %(version)s. You can leave this page.", { version });
  if (state === "failed") return _("The report on version %(version)s stopped, because of a fault on the server.", { version });
  const played = ngettext(
    "Bots played %(games)s match with version %(version)s.",
    "Bots played %(games)s matches with version %(version)s.",
    games,
    { games: amount(games), version },
  );
  return games < planned ? `${played} ${_("They stopped early, because the matches took too long.")}` : played;
}

/** @param {Report} report */
function progress({ games, games_planned: planned }) {
  const words = _("%(games)s of %(planned)s matches", { games: amount(games), planned: amount(planned) });
  const cancel = () => andReload(() => session.ask(route, { method: "DELETE" }));
  return html`<progress max=${planned} value=${games} aria-labelledby="games-played"></progress>
    <div class="balance-head">
      <span id="games-played" class="muted">${words}</span>${button(_("Stop and discard"), cancel, { kind: "small" })}
    </div>`;
}

/**
 * @param {Balance} balance
 * @param {Draft} draft
 */
function outdated({ report, latest_version: latest }, draft) {
  if (!report || !latest) return nothing;
  if (report.version < latest) {
    return html`<p class="callout">
      ${_("This report is about an older version. The set is now at version %(latest)s.", { latest })}
    </p>`;
  }
  return draft.unpublished ? html`<p class="callout">${_("You have changed the set since that version.")}</p>` : nothing;
}

/**
 * A designer who has changed a card need not wait for the report on the old ones.
 * @param {Balance} balance
 * @param {Draft} draft
 */
function startOver({ report, latest_version: latest }, draft) {
  const toPublish = draft.unpublished && !draft.problems.length ? draft : null;
  if (!toPublish && report?.version === latest) return nothing;
  const replace = async () => {
    await session.ask(route, { method: "DELETE" });
    await start(toPublish);
  };
  const label = _("Measure the new cards instead");
  return html`<div class="row">${button(label, () => andReload(replace), { kind: "primary" })}</div>`;
}

/**
 * @param {Balance} balance
 * @param {Draft} draft
 */
function nextStep({ report, latest_version: version, running_for: other }, draft) {
  if (other) {
    return html`<p>
      ${_("You can run one report at a time.")}
      <a href="/workshop/${other.id}/balance/">${_("See the one on “%(name)s”", { name: other.name })}</a>
    </p>`;
  }
  /**
   * @param {string} label
   * @param {Draft | null} toPublish
   */
  const offer = (label, toPublish) =>
    html`<div class="row">${button(label, () => andReload(() => start(toPublish)), { kind: "primary" })}</div>`;
  const hasProblems = draft.problems.length > 0;
  if (draft.unpublished && !hasProblems) return offer(_("Publish and measure"), draft);
  const isMeasured = report?.version === version && report.state === "done";
  return html`${hasProblems ? html`<a href=${editor}>${_("Mend the draft’s problems, so that bots can play it")}</a>` : nothing}
    ${version && !isMeasured ? offer(_("Measure version %(version)s", { version }), null) : nothing}`;
}

startShell();
session.onUser(() => load());
addEventListener("online", () => load());
addEventListener("pageshow", ({ persisted }) => persisted && load());
document.addEventListener("visibilitychange", () => document.hidden || load());
