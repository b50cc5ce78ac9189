import { Refusal } from "./api.js";
import { part } from "./dom.js";
import { text } from "./text.js";

/**
 * Runs something that asks the server, and tells the reader if that fails.
 * @param {() => Promise<void>} task
 * @param {() => void} [clear] takes away what would mislead after a failure
 */
export async function attempt(task, clear) {
  part("trouble").textContent = "";
  try {
    await task();
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    if (!(error instanceof Refusal)) throw error;
    part("trouble").textContent = text.trouble(error.code, error.message);
    clear?.();
  }
}
