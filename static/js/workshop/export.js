/** Buttons that save a set as a spreadsheet. Their page loads css/workshop/import.css. */
import { _ } from "../core/i18n.js";
import { download } from "../records/download.js";
import { el } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";

/**
 * @param {{setId: string, draft?: boolean, before?: () => Promise<unknown>}} options
 *   Without `draft`, the latest version is saved. Nothing is if `before` gives `false`.
 */
export function exportButtons({ setId, draft, before }) {
  const labels = { xlsx: _("Download XLSX"), csv: _("Download CSV") };
  const buttons = Object.entries(labels).map(([format, label]) => {
    const button = el("button", { type: "button", class: "button" }, label);
    onPress(button, async () => {
      if ((await before?.()) === false) return;
      await download(`${draft ? "drafts" : "sets"}/${setId}/export/?format=${format}`);
    });
    return button;
  });
  return el("div", { class: "export-buttons" }, ...buttons);
}
