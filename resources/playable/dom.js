/**
 * An element that the page is known to have.
 * @param {string} selector
 * @param {ParentNode} within
 */
export function find(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/** @type {import("./table.js").Settings} */
export const settings = JSON.parse(find("#settings").textContent ?? "");

/**
 * One of the page's sentences, with its {placeholders} filled in.
 * @param {string} name
 * @param {Record<string, string | number>} values
 */
export function words(name, values = {}) {
  return settings.words[name].replace(/\{(\w+)\}/g, (_, key) => String(values[key]));
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * Unlike `disabled`, this does not take the keyboard's focus from a button.
 * @param {string} selector
 * @param {boolean} isEnabled
 */
export function enable(selector, isEnabled) {
  find(selector).setAttribute("aria-disabled", String(!isEnabled));
}
