/** The account's page. Each section has a module in ../account/. */
import { bindBotDeclaration } from "../account/bot.js";
import { bindTokens } from "../account/tokens.js";
import * as session from "../core/session.js";
import { byId } from "../ui/dom.js";
import { startShell } from "../ui/shell.js";

startShell();
bindTokens();
bindBotDeclaration();
session.onUser((user) => {
  const registered = user?.guest === false;
  byId("account-sections").hidden = !registered;
  byId("no-account").hidden = registered;
});
