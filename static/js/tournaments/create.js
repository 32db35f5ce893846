/** The dialog for a new tournament. A name is all that it needs. */
import { FormDialog } from "../challenges/frame.js";
import { SetPicker } from "../challenges/set-picker.js";
import { _ } from "../core/i18n.js";
import { recall } from "../core/remembered.js";
import { siteGames } from "../core/site.js";
import { DEFAULT_SET } from "../decks/choice.js";
import { OptionsForm, chosenIn, radios } from "../hall/options-form.js";
import { goTo } from "../room/leaving.js";
import { isDuel } from "../room/terms.js";
import { el } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { createOnce } from "./create-once.js";
import { Fields, labelled } from "./fields.js";
import { FORMATS, duration } from "./words.js";

/**
 * @param {number[]} choices
 * @param {number} usual
 */
function seconds(choices, usual) {
  const select = el("select", {}, ...choices.map((value) => el("option", { value }, duration(value))));
  select.value = `${usual}`;
  return select;
}

/**
 * @param {string} title
 * @param {HTMLElement[]} contents
 */
const tucked = (title, ...contents) =>
  el("details", { class: "options" }, el("summary", {}, title), el("div", { class: "stack" }, ...contents));

function formatChoice() {
  const choices = Object.entries(FORMATS).map(([value, { title, line }], index) => {
    const input = el("input", { type: "radio", name: "format", value });
    input.checked = !index;
    return el("label", { class: "check" }, input, el("span", {}, el("strong", {}, title), " ", el("span", { class: "muted fine" }, line)));
  });
  return el("fieldset", { class: "formats" }, el("legend", {}, _("Format")), ...choices);
}

const games = siteGames.filter((game) => game.offered && isDuel(game) && !game.for_coins);
const gameSelect = el("select", {}, ...games.map(({ name, title }) => el("option", { value: name }, _(title))));
const fields = new Fields();
const format = formatChoice();
const listing = radios("listing", _("Who can find it"), [["link", _("Only those with the link")], ["public", _("Everybody")]], "link");
const options = new OptionsForm({ forTournament: true });
const sets = new SetPicker();
const pause = seconds([5, 15, 30, 60, 120, 300, 600, 1800, 3600, 86_400], 60);
const showUp = seconds([30, 60, 120, 300, 600, 900, 1800, 3600], 300);
const showUpField = labelled(_("Time to show up for a match"), showUp);
const dialog = new FormDialog(
  "new-tournament",
  [
    fields.name,
    labelled(_("Game"), gameSelect),
    sets.element,
    format,
    fields.rounds,
    fields.start,
    listing,
    tucked(_("Clock, series and rating"), options.timing, options.others),
    tucked(_("Breaks and time to show up"), labelled(_("Break between rounds"), pause), showUpField),
  ],
  _("Create"),
  create,
);

const chosenGame = () => games[gameSelect.selectedIndex];

async function create() {
  const game = chosenGame();
  const body = {
    ...fields.read(),
    game: game.name,
    format: chosenIn(format),
    public: chosenIn(listing) === "public",
    options: { ...options.read(), set: game.uses_decks ? sets.value : undefined },
    break_seconds: Number(pause.value),
    show_up_seconds: Number(showUp.value),
  };
  const { id } = await createOnce(body);
  await goTo(`/t/${id}`);
}

function restrict() {
  fields.rounds.hidden = chosenIn(format) !== "swiss";
  showUpField.hidden = options.isSlow;
  options.useOtherSet(sets.value !== DEFAULT_SET);
}

function drawGame() {
  options.draw(chosenGame());
  sets.draw(chosenGame().uses_decks ? DEFAULT_SET : null);
  restrict();
}

gameSelect.addEventListener("change", drawGame);
for (const part of [format, options.timing, sets.element]) part.addEventListener("change", restrict);
let drawn = false;

/** What was filled in survives a slip that closed the dialog. */
export async function openNewTournament() {
  if (!games.length) return toast(_("No game for two is on offer just now."), "bad");
  if (!drawn) {
    gameSelect.selectedIndex = Math.max(0, games.findIndex(({ name }) => name === recall("game")));
    drawGame();
    drawn = true;
  }
  await dialog.open(_("New tournament"));
}
