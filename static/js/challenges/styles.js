/** Any page may have to show a challenge, but few do, so none has these styles from the start. */
import { addStyles } from "../ui/styles.js";

export const stylesLoaded = Promise.all(["pickers", "challenges"].map(addStyles));
