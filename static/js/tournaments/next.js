/**
 * What happens next, in one sentence: for the viewer, or for anybody.
 *
 * @import {Tournament, You} from "./shapes.js"
 */
import { _, ngettext } from "../core/i18n.js";
import { outcomeOf } from "./outcome.js";
import { isReady } from "./ready.js";
import { ending, moment, opponentIn } from "./words.js";

/** @param {Tournament} tournament */
const undecided = ({ rounds }) => rounds.at(-1)?.pairings.filter(({ outcome }) => !outcome).length ?? 0;

/** @param {Tournament} tournament */
function waitForBoards(tournament) {
  const count = undecided(tournament);
  if (!count) return _("The round is over.");
  return tournament.round === tournament.planned_rounds
    ? ngettext("The tournament ends when %(count)s more board has finished.", "The tournament ends when %(count)s more boards have finished.", count)
    : ngettext("The next round follows when %(count)s more board has finished.", "The next round follows when %(count)s more boards have finished.", count);
}

/** @param {Tournament} tournament */
export function forAnybody(tournament) {
  const { status, starts_at, organiser, round } = tournament;
  if (status === "open") {
    return starts_at
      ? _("It starts on %(time)s.", { time: moment(starts_at) })
      : _("It starts when %(name)s says so.", { name: organiser.username });
  }
  if (status !== "running") return ending(tournament);
  if (tournament.paused) return _("The tournament is paused: no round begins and nobody forfeits until it resumes.");
  if (tournament.next_round_in_ms !== null) return _("Round %(round)s begins after a break.", { round: round + 1 });
  return round ? waitForBoards(tournament) : _("The first round is being paired.");
}

/** @param {Tournament} tournament */
export const ownStanding = ({ standings, you }) => standings.find(({ entrant }) => entrant === you?.entrant);

/** @param {Tournament} tournament */
function whyOut(tournament) {
  const status = ownStanding(tournament)?.status ?? "removed";
  if (status === "removed") return _("You were removed from this tournament.");
  return status === "absent" ? _("You were withdrawn, because you did not show up twice.") : _("You have left this tournament.");
}

/** @param {Tournament} tournament */
export function forViewer(tournament) {
  const { you, round, prompt, starts_at } = tournament;
  const general =
    prompt.includes("start") && !starts_at
      ? _("Share the link, and press Start once everybody has entered.")
      : forAnybody(tournament);
  if (!you) return general;
  const own = ownStanding(tournament);
  const blanks = { round, name: you.pairing ? opponentIn(you.pairing, you.entrant) : "" };
  switch (you.next) {
    case "start":
      return `${_("You are in.")} ${general}`;
    case "called": {
      if (isReady(you)) return _("You are ready. Waiting for %(name)s.", blanks);
      const call = you.pairing?.matches.length
        ? _("Your next match against %(name)s is waiting.", blanks)
        : _("Round %(round)s: you play %(name)s.", blanks);
      return tournament.paused ? `${call} ${_("Nobody forfeits while the tournament is paused.")}` : call;
    }
    case "playing":
      return _("Round %(round)s: your match against %(name)s is under way.", blanks);
    case "eliminated":
      return `${_("You have been knocked out.")} ${general}`;
    case "out":
      return whyOut(tournament);
    case "over":
      if (tournament.status === "cancelled" || !own) return general;
      if (own.status === "removed") return `${whyOut(tournament)} ${general}`;
      if (!own.won) return `${general} ${_("Your place: %(rank)s of %(count)s.", { rank: own.rank, count: tournament.players })}`;
      return tournament.standings.some((each) => each.won && each !== own) ? general : _("You won the tournament!");
    default:
      if (you.pairing && !you.pairing.outcome && !tournament.paused) return _("Your board is being set up.");
      if (!you.pairing && round && round !== tournament.planned_rounds) return `${_("You play from the next round on.")} ${general}`;
      return `${you.pairing ? outcomeOf(tournament, you.pairing) : ""} ${general}`.trim();
  }
}

/**
 * The time that is running out, if any is.
 * @param {Tournament} tournament
 * @param {You | null} you
 * @returns {{label: string, ms: number} | null}
 */
export function deadline({ status, next_round_in_ms: ms }, you) {
  if (you && you.show_up_in_ms !== null) return { label: isReady(you) ? _("Their time to show up") : _("Time to show up"), ms: you.show_up_in_ms };
  if (ms === null) return null;
  return { label: status === "open" ? _("Starts in") : _("Next round in"), ms };
}
