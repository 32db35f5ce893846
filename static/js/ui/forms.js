/** Buttons and forms that wait for the server and show what it refused. */
import { asRefusal } from "../core/api.js";
import { byId } from "./dom.js";
import { toast } from "./notices.js";

/**
 * Runs a button's action, once at a time. A refusal goes into `errorLine`, or else into a toast.
 * @param {HTMLElement} button
 * @param {() => Promise<unknown>} action
 * @param {HTMLElement} [errorLine]
 */
export async function press(button, action, errorLine) {
  if (button.getAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", "true");
  errorLine?.replaceChildren();
  try {
    await action();
  } catch (error) {
    const { message } = asRefusal(error);
    if (errorLine) errorLine.textContent = message;
    else toast(message, "bad");
  } finally {
    button.removeAttribute("aria-busy");
  }
}

/**
 * @param {HTMLElement} button
 * @param {() => Promise<unknown>} action
 * @param {HTMLElement} [errorLine]
 */
export function onPress(button, action, errorLine) {
  button.addEventListener("click", () => press(button, action, errorLine));
}

/**
 * Binds the form `id`, its button `id-submit` and its line `id-error`. What the server says of
 * a field goes into `id-<field>-error`.
 * @param {string} id
 * @param {(fields: Record<string, FormDataEntryValue>) => Promise<unknown>} action
 */
export function onSubmit(id, action) {
  const form = byId(id, HTMLFormElement);
  const button = byId(`${id}-submit`, HTMLButtonElement);
  const inputs = [...form.querySelectorAll("input")].flatMap((input) => {
    const line = document.getElementById(`${id}-${input.name}-error`);
    return line ? [{ input, line }] : [];
  });

  /** @param {Record<string, string[]>} fields */
  function showFaults(fields) {
    for (const { input, line } of inputs) {
      line.textContent = fields[input.name]?.join(" ") ?? "";
      input.setAttribute("aria-invalid", `${input.name in fields}`);
    }
    const first = inputs.find(({ input }) => input.name in fields);
    first?.input.focus();
    return Boolean(first);
  }

  async function submit() {
    showFaults({});
    try {
      await action(Object.fromEntries([...new FormData(form)].filter(([, value]) => value)));
    } catch (error) {
      if (!showFaults(asRefusal(error).fields)) throw error;
    }
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    press(button, submit, byId(`${id}-error`));
  });
  button.disabled = false;
}
