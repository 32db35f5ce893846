/**
 * A tournament for a whole room to read. Nobody presses anything, so what does not fit takes turns.
 * It goes without the shell, whose notices are for one person.
 */
import { render } from "../../vendor/lit-html/lit-html.js";
import { Connection } from "../core/connection.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { clock } from "../tournaments/clock.js";
import { Feed } from "../tournaments/feed.js";
import { forAnybody } from "../tournaments/next.js";
import { oldestOnSlide, slide } from "../tournaments/slides.js";
import { stage, terms, titleOf } from "../tournaments/words.js";
import { byId, setText } from "../ui/dom.js";
import { showConnection } from "../ui/notices.js";
import { setTitle } from "../ui/title.js";

const PAGE_MS = 8000;
const SHORT_NAME = 24;

const page = byId("projector");
const feed = new Feed(page.dataset.tournament ?? "", draw);
const timer = clock(feed, () => null);
const connection = new Connection();
let turns = 0;
let phase = "";

function draw() {
  const tournament = feed.current;
  byId("loading").hidden = Boolean(tournament || feed.trouble);
  if (!tournament) return setText(byId("projector-title"), feed.isMissing ? _("No such tournament") : feed.trouble);
  const { status, round } = tournament;
  if (phase !== `${status} ${round}`) [phase, turns] = [`${status} ${round}`, 0];
  page.dataset.status = status;
  setTitle(titleOf(tournament));
  setText(byId("projector-title"), titleOf(tournament));
  byId("projector-title").classList.toggle("long", titleOf(tournament).length > SHORT_NAME);
  setText(byId("projector-terms"), terms(tournament).join(" · "));
  setText(byId("projector-stage"), status === "open" ? "" : stage(tournament));
  setText(byId("projector-next"), status === "finished" ? "" : forAnybody(tournament));
  byId("projector-invitation").hidden = status !== "open";
  timer.tick();
  render(slide(tournament, turns), byId("slide"));
}

setInterval(() => {
  turns++;
  draw();
}, PAGE_MS);
const address = byId("projector-address");
address.textContent = `${new URL(address.dataset.origin ?? location.origin).host}/t/${feed.id}`;
byId("projector-stage").after(timer.element);
feed.oldestShown = () => (feed.current ? oldestOnSlide(feed.current) : 1);
feed.follow(connection);
connection.onStatus(showConnection);
connection.start("required");
session.start(showConnection);
