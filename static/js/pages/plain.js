/** A page with nothing to do but its top bar. */
import { startShell } from "../ui/shell.js";

startShell();
