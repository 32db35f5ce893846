/**
 * The dialog for sending a challenge. Any page may `import()` it.
 *
 * @import {Options} from "../core/types.js"
 */
import { _ } from "../core/i18n.js";
import { recall, remember } from "../core/remembered.js";
import * as session from "../core/session.js";
import { siteGames } from "../core/site.js";
import { DEFAULT_SET } from "../decks/choice.js";
import { OptionsForm } from "../hall/options-form.js";
import { ownEntrant } from "../room/entrant.js";
import { isDuel } from "../room/terms.js";
import { el } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { connection } from "../ui/shell.js";
import { EntrantPicker } from "./entrant-picker.js";
import { FormDialog } from "./frame.js";
import { SetPicker } from "./set-picker.js";

const games = siteGames.filter((game) => game.offered && isDuel(game));
const gameSelect = el("select", {}, ...games.map(({ name, title }) => el("option", { value: name }, _(title))));
const options = new OptionsForm();
const sets = new SetPicker();
const entrant = new EntrantPicker("challenge");
const more = el("details", { class: "options" }, el("summary", {}, _("Options")), options.others);
const gameField = el("label", { class: "field labelled" }, _("Game"), gameSelect);
const fields = [gameField, options.stakes, options.timing, more, sets.element, ...entrant.elements];
const dialog = new FormDialog("challenge", fields, _("Send the challenge"), send);
let opponent = { id: /** @type {number | string} */ (0), username: "" };

const chosenGame = () => games[gameSelect.selectedIndex];

/** @param {() => boolean} isWanted */
async function send(isWanted) {
  const game = chosenGame();
  const set = game.uses_decks ? sets.value : undefined;
  const chosen = { ...options.read(), set };
  await session.playAsGuest();
  const { id, username } = opponent;
  const args = { username, user_id: id, game: game.name, options: chosen, ...(await ownEntrant(game.name, set)) };
  const sent = await connection.deliver("challenge", args, [], isWanted);
  if (!sent) return;
  remember("challenge-game", game.name);
  remember("challenge-days", `${chosen.turn_days ?? ""}`);
  if (isWanted()) dialog.close();
  toast(_("Challenge sent to %(name)s.", { name: sent.challenge.to }));
}

function drawEntrant() {
  entrant.draw(chosenGame().name, sets.value);
  options.useOtherSet(sets.value !== DEFAULT_SET);
}

/** @param {Partial<Options>} [wanted] */
function drawGame(wanted) {
  const game = chosenGame();
  options.draw(game, wanted);
  sets.draw(game.uses_decks ? (wanted?.set ?? DEFAULT_SET) : null);
  drawEntrant();
}

gameSelect.addEventListener("change", () => drawGame());
sets.element.addEventListener("change", drawEntrant);

/**
 * @param {{id: number | string, username: string}} player
 * @param {{game?: string, options?: Partial<Options>}} [terms] By default, the game and the pace
 *   of the last challenge.
 */
export async function openChallenge(player, { game, options: given } = {}) {
  if (!games.length) return toast(_("No game for two is on offer just now."), "bad");
  opponent = player;
  const names = games.map(({ name }) => name);
  gameSelect.value = [game, recall("challenge-game"), recall("game")].find((name) => name && names.includes(name)) ?? names[0];
  const wanted = gameSelect.value === game ? given : undefined;
  drawGame(wanted ?? { turn_days: Number(recall("challenge-days")) || undefined });
  // Nothing unusual is sent unseen.
  more.open = Boolean(wanted);
  await dialog.open(_("Challenge %(name)s", { name: player.username }));
}
