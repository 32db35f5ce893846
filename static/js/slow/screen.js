/**
 * A slow match on the screen: its board, what stands round it, and what is news to the player.
 * Only a visible tab has looked at anything.
 *
 * @import {Frame, Position, Snapshot} from "../core/types.js"
 * @import {BoardModule} from "../games/catalog.js"
 * @import {RoomChat} from "../room/chat.js"
 * @import {MatchPage} from "../room/page.js"
 */
import { sleep } from "../core/backoff.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { listedGame } from "../core/site.js";
import { Cues } from "../room/cues/cues.js";
import { LiveMatch } from "../room/match/live-match.js";
import { byId } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { setTitle } from "../ui/title.js";
import { listed } from "../ui/words.js";
import { Ending } from "./ending.js";
import { offerFriendsNextMatch } from "./friends-next.js";
import { followOwnMatches } from "./own-matches.js";
import { fetchSteps, playOut, skipToEnd } from "./play-out.js";
import { Recap } from "./recap.js";
import { Seen } from "./seen.js";
import { SlowTools } from "./tools.js";
import { TurnBar } from "./turn-bar.js";

const TICK_MS = 200;
// The board is not kept waiting longer than this for the sake of playing moves out.
const PATIENCE_MS = 1500;

export class SlowScreen {
  /** @type {import("../tournaments/slow-pairing.js").SlowPairing | null} */
  pairing = null;
  #cues = new Cues();
  #recap = new Recap();
  /** No line can have come unnoticed since the player was last told what they had missed. */
  #isFollowingChat = false;
  #awaitsFriendsNext = false;
  #bar;
  #chat;
  #ending;
  #page;
  #seen;
  #tell;
  #tools;

  /**
   * @param {Snapshot} snapshot
   * @param {MatchPage} page
   * @param {RoomChat} chat
   * @param {BoardModule} module
   */
  constructor(snapshot, page, chat, module) {
    const seats = listedGame(snapshot.game)?.seats ?? snapshot.players.length;
    const live = new LiveMatch(snapshot, seats, page, module);
    this.live = live;
    this.#page = page;
    this.#chat = chat;
    this.#tell = module.tell;
    this.#seen = new Seen(page.connection, snapshot.match);
    this.#bar = new TurnBar();
    this.#tools = new SlowTools(live, page);
    this.#ending = new Ending(live);
    followOwnMatches(({ matches }) => {
      this.#bar.learn(matches);
      const own = matches.find(({ match }) => match === snapshot.match);
      const isRenamed = own?.players.some(({ seat, username }) => username !== live.match.players[seat].username);
      if (isRenamed) page.look();
      page.onChange();
    });
    live.board.betterWords?.then((tell) => {
      this.#tell = tell;
      page.onChange();
    });
    byId("table").replaceChildren(live.board.element);
    byId("table").addEventListener("click", () => skipToEnd(live));
    byId("recap-close").addEventListener("click", () => {
      this.#recap.close();
      page.onChange();
      byId("table").focus({ preventScroll: true });
    });
    onPress(byId("recap-again"), async () => {
      playOut(live, await fetchSteps(page.connection, live.match, this.#recap.moves.after));
    });
    const loseTrack = () => (this.#isFollowingChat = false);
    document.addEventListener("visibilitychange", loseTrack);
    page.connection.onStatus(loseTrack);
    setInterval(() => {
      live.tick();
      this.#bar.tick(live);
    }, TICK_MS);
  }

  get #isLooking() {
    return this.live.match.seat !== null && !document.hidden;
  }

  /**
   * Takes the match as it now stands, and shows the moves that the player has missed.
   * @param {Snapshot} snapshot
   */
  async resume(snapshot) {
    const { live } = this;
    // The answer to a move may come before its frame.
    if (live.isSending && snapshot.ply === live.match.ply + 1) this.#witness(snapshot);
    live.applySnapshot(snapshot);
    this.#seen.learn(snapshot);
    const [after, { ply }] = [this.#seen.ply, live.match];
    if (!this.#isLooking || ply <= after) return;
    const steps = await Promise.race([fetchSteps(this.#page.connection, live.match, after), sleep(PATIENCE_MS)]);
    if (!this.#isLooking || this.#seen.ply !== after) return;
    this.#recap.moves = { after, upTo: live.match.ply };
    this.#seen.mark({ ply: live.match.ply });
    if (steps) playOut(live, steps);
  }

  /** Fetches the chat, and shows the lines that the player has missed. */
  async catchUpOnChat() {
    if (!this.live.match.options.turn_days) return;
    await this.#chat.catchUp();
    if (!this.#isLooking || this.#isFollowingChat) return;
    this.#isFollowingChat = true;
    const line = this.#chat.lines.at(-1)?.id ?? 0;
    if (line > this.#seen.line) this.#recap.said = { after: this.#seen.line, upTo: line };
    this.#seen.mark({ line });
    this.#page.onChange();
  }

  /** @param {Frame} frame */
  applyFrame(frame) {
    this.#witness(frame);
    this.live.applyFrame(frame);
  }

  /** @param {Position} next The position that is about to be shown. */
  #witness({ ply, turn }) {
    if (!this.#isLooking || ply !== this.#seen.ply + 1) return;
    this.#seen.mark({ ply });
    const { seat, turn: before } = this.live.match;
    if (before === seat && turn !== seat) this.#recap.close();
  }

  draw() {
    const { live } = this;
    const { seat, turn, options } = live.match;
    live.draw();
    this.#tools.draw(live.match);
    this.#bar.draw(live);
    this.pairing?.draw(live.match);
    this.#ending.draw(this.pairing?.sequel);
    if (turn === null && !options.turn_days && !this.#awaitsFriendsNext) {
      this.#awaitsFriendsNext = true;
      offerFriendsNextMatch(live.match);
    }
    if (!live.isResultHeldBack) this.#cues.follow(live.match);
    const prompt = session.currentUser() ? ["say"] : [];
    if (options.turn_days) this.#chat.draw(live.board.chatSlot, prompt, seat === null && turn !== null);
    const { lines, isVisible } = this.#chat;
    if (this.#isLooking && this.#isFollowingChat && isVisible) this.#seen.mark({ line: lines.at(-1)?.id });
    this.#recap.draw(live, lines, this.#tell);
    setTitle(turn !== null && turn === seat ? _("Your turn!") : listed(live.names.filter(Boolean)));
  }
}
