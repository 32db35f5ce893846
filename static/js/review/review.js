/**
 * A match's review, on its replay.
 *
 * @import {Board} from "../games/catalog.js"
 * @import {FullRecord} from "../records/match-row.js"
 * @import {Viewer} from "../replay/viewer.js"
 * @import {Progress, Review} from "./job.js"
 * @import {Explainer, Mistake} from "./mistakes.js"
 * @import {Report} from "./report.js"
 */
import { render } from "../../vendor/lit-html/lit-html.js";
import { asRefusal } from "../core/api.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { partOf } from "../games/markup.js";
import { namesIn } from "../records/games.js";
import { byId } from "../ui/dom.js";
import { advice, refused, waiting } from "./advice.js";
import { Arrows } from "./arrows.js";
import { createChart } from "./chart.js";
import { fetchReview, throughOutages } from "./job.js";
import { loadMistakes } from "./mistakes.js";
import { summary } from "./report.js";
import { inPoints } from "./words.js";

const now = byId("review-now");

/**
 * Makes a change that may take the focused button away, without losing the keyboard's place.
 * @param {() => void} change
 */
function keepingFocus(change) {
  const focused = document.activeElement;
  const isOnShow = () => Boolean(focused?.getClientRects().length);
  const isOurs = byId("replay").contains(focused);
  change();
  if (isOurs && !isOnShow()) now.focus({ preventScroll: true });
}

/** @param {unknown} content */
const say = (content) => keepingFocus(() => render(content, now));

/**
 * @param {FullRecord} match
 * @param {Viewer} viewer
 */
export async function startReview(match, viewer) {
  keepingFocus(() => {
    byId("replay").classList.add("reviewing");
    now.hidden = false;
    byId("open-review").hidden = true;
  });
  const plyAtFirst = viewer.ply;
  /** @type {Progress | null} */
  let progress = null;
  const onOutage = () => say(waiting(progress, true));
  say(waiting(progress, false));
  try {
    const review = await fetchReview(match.id, (latest) => say(waiting((progress = latest), false)), onOutage);
    const { mistakes, locate } = await throughOutages(() => loadMistakes(match, review), onOutage);
    showReview(reportOn(match, review, mistakes, viewer), locate, viewer);
    // On a phone the summary covers the board, so it leaves alone whoever is looking at a move.
    const isAtAnEnd = viewer.ply === 0 || viewer.ply === review.moves.length;
    if (isAtAnEnd && viewer.ply === plyAtFirst) viewer.toggleDrawer("chat");
  } catch (error) {
    say(refused(asRefusal(error), () => startReview(match, viewer)));
  }
}

/**
 * @param {FullRecord} match
 * @param {Review} review
 * @param {Map<number, Mistake>} mistakes
 * @param {Viewer} viewer
 * @returns {Report}
 */
function reportOn(match, review, mistakes, viewer) {
  const seat = match.players.find(session.isMe)?.seat ?? null;
  const side = seat ?? 0;
  const chances = [review.start, ...review.moves.map(({ chance }) => chance)].map(inPoints);
  return {
    review,
    mistakes,
    result: (match.annulled ?? match).result,
    reader: { names: namesIn(match), seat, side },
    chances: chances.map((points) => (side ? 100 - points : points)),
    show: ({ ply }) => keepingFocus(() => viewer.goTo(ply - 1)),
    tryAgain: (mistake) => viewer.tryAgain(mistake.ply - 1, mistake.seat),
  };
}

/**
 * @param {Mistake | undefined} mistake
 * @param {Explainer["locate"]} locate
 * @param {Board} board
 * @param {number} nearSeat
 */
function drawingsOf(mistake, locate, board, nearSeat) {
  if (!mistake || !locate) return [];
  /** @type {(seat: number, name: string) => HTMLElement} */
  const part = (seat, name) => partOf(board.element, `${seat === nearSeat ? "near" : "far"}-${name}`);
  return /** @type {const} */ (["played", "better"]).map((kind) => ({
    kind,
    ...locate(mistake[kind].action, mistake.frame.view, mistake.seat, part),
  }));
}

/**
 * @param {Report} report
 * @param {Explainer["locate"]} locate
 * @param {Viewer} viewer
 */
function showReview(report, locate, viewer) {
  const { mistakes } = report;
  const all = [...mistakes.values()];
  const arrows = new Arrows();
  const drawChart = createChart(byId("review-chart"), { ...report, mistakes: all }, (ply) => viewer.goTo(ply));
  keepingFocus(() => {
    byId("replay").classList.add("reviewed");
    for (const id of ["review-chart", "review-report", "toggle-report"]) byId(id).hidden = false;
    byId("scrubber").hidden = true;
  });
  byId("toggle-report").addEventListener("click", () => viewer.toggleDrawer("chat"));
  viewer.annotate({
    notes: new Map(all.map(({ ply, missedWin }) => [ply, missedWin ? _("Missed win") : _("Mistake")])),
    moversView: (ply) => mistakes.get(ply + 1),
    draw(ply, board, nearSeat) {
      const mistake = mistakes.get(ply + 1);
      keepingFocus(() => byId("replay").classList.toggle("advising", Boolean(mistake)));
      say(advice(ply, report));
      drawChart(ply);
      render(summary(report, mistake), byId("review-report"));
      arrows.show(board, () => drawingsOf(mistake, locate, board, nearSeat));
    },
  });
}
