/** The clock of a slow match, in days, hours and minutes. */
import { locale } from "../core/i18n.js";

const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;

/**
 * @param {number} count
 * @param {"day" | "hour" | "minute"} unit
 */
const inUnits = (count, unit) =>
  count.toLocaleString(locale, { style: "unit", unit, unitDisplay: "narrow" });

/**
 * Such as "2d 5h". It rounds down, so that nobody counts on time that they do not have.
 * @param {number} ms
 */
export function timeLeft(ms) {
  const total = Math.floor(ms / MINUTE_MS);
  if (total < 1) return `<${inUnits(1, "minute")}`;
  const [days, hours, minutes] = [Math.floor(ms / DAY_MS), Math.floor(total / 60) % 24, total % 60];
  const parts = [days && inUnits(days, "day"), hours && inUnits(hours, "hour")];
  return [...parts, !days && minutes && inUnits(minutes, "minute")].filter(Boolean).join(" ");
}

/**
 * Whether the deadline is worth a warning.
 * @param {number} leftMs
 * @param {number} turnMs
 */
export const isNear = (leftMs, turnMs) => leftMs < Math.min(DAY_MS, turnMs / 4);
