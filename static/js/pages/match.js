/** @import {FullRecord} from "../records/match-row.js" */
import { asRefusal } from "../core/api.js";
import { _ } from "../core/i18n.js";
import { withSectionTexts } from "../core/importing.js";
import * as session from "../core/session.js";
import { loadBoard } from "../games/loading.js";
import { download } from "../records/download.js";
import { onRecordsChange } from "../records/live.js";
import { asksForReview, keepReviewInAddress, readAddress } from "../replay/address.js";
import { showDetails, showWayBack } from "../replay/details.js";
import { askPatiently, framesOf } from "../replay/frames.js";
import { Viewer } from "../replay/viewer.js";
import { byId } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { startShell } from "../ui/shell.js";
import { addStyles } from "../ui/styles.js";

const LIVE_POLL_MS = 10_000;
const id = byId("match").dataset.id ?? "";
/** @type {FullRecord | null} */
let record = null;

/** @param {"absent" | "match" | "replay"} screen */
function showScreen(screen) {
  for (const name of ["absent", "match", "replay"]) byId(name).hidden = name !== screen;
  byId("loading").hidden = true;
  byId("replay-tools").hidden = screen !== "replay";
  document.body.classList.toggle("at-table", screen === "replay");
}

/** @param {FullRecord} match */
async function openReplay(match) {
  const place = readAddress(match.players.map(({ seat }) => seat));
  const [frames, module] = await Promise.all([framesOf(id, place.view), loadBoard(match.game)]);
  byId("details").append(byId("match-details"));
  showScreen("replay");
  byId("open-review").hidden = byId("try-from-here").hidden = !match.reviewable;
  const viewer = new Viewer(match, frames, place, module);
  onPress(byId("open-review"), () => openReview(match, viewer));
  if (match.reviewable && asksForReview()) byId("open-review").click();
}

/**
 * @param {FullRecord} match
 * @param {Viewer} viewer
 */
async function openReview(match, viewer) {
  keepReviewInAddress();
  const { startReview } = await withSectionTexts("review", () => import("../review/review.js"));
  await addStyles("review");
  startReview(match, viewer);
}

async function load() {
  try {
    await userIsKnown; // One's own side is the near one, and only its players are told of a private tournament.
    /** @type {FullRecord} */
    const match = await askPatiently(`matches/${id}/`, session.ask);
    if (match.status !== record?.status) showDetails(match);
    record = match;
    if (match.status === "live") setTimeout(load, LIVE_POLL_MS);
    if (match.status === "finished") await openReplay(match);
    else showScreen("match");
  } catch (error) {
    const { status, code, message } = asRefusal(error);
    if (["game_removed", "game_failed", "replay_too_long"].includes(code)) {
      byId("no-replay").textContent = message;
      byId("no-replay").hidden = false;
      return showScreen("match");
    }
    const unknown = status === 404;
    byId("absent-title").textContent = unknown ? _("No such match") : _("The replay did not load");
    byId("absent-text").textContent = unknown ? _("Check that you have the whole link.") : message;
    byId("retry").hidden = unknown;
    byId("to-history").hidden = !unknown;
    showScreen("absent");
  }
}

/** A finished match can still be annulled, and its players renamed. */
async function checkRecord() {
  if (record) showWayBack(record);
  if (record?.status !== "finished") return;
  try {
    const match = await askPatiently(`matches/${id}/`, session.ask);
    if (JSON.stringify(match) !== JSON.stringify(record)) location.reload(); // It keeps the move.
  } catch (error) {
    asRefusal(error); // The replay on the page still works.
  }
}

startShell();
const userIsKnown = new Promise((resolve) => session.onUser(resolve));
session.onUser(() => record && showDetails(record));
onRecordsChange(checkRecord);
onPress(byId("retry"), load);
const saveLog = () => download(`matches/${id}/log/`, `match-${id}.json`);
onPress(byId("download-log"), saveLog, byId("log-error"));
byId("summary-details").addEventListener("click", () => byId("open-details").click());
load();
