// Settings as labelled fields and lists. Each carries its name, by which the page hears of a change.

/** @import { Setting } from "../../schema.js" */
/** @import { Action } from "../../state/editor/state.js" */
/** @import { Telling } from "../../i18n.js" */

import { fieldById, html, renew } from "../dom.js";

const LONGEST_TEXT = 2000;

/** @type {(telling: Telling, setting: Setting) => HTMLElement} */
function field({ read }, { name, label, options }) {
  const id = `set-${name}`;
  const listed = options.map(([value, words]) => html("option", { value }, read(words)));
  return html(
    "label",
    { for: id },
    html("span", {}, read(label)),
    listed.length
      ? html("select", { id, name }, listed)
      : html("input", { id, name, type: "text", maxlength: LONGEST_TEXT, autocomplete: "off" }),
  );
}

/**
 * What is being typed, and a change that is among the unanswered `actions`, is newer than the setting's value.
 * @type {(telling: Telling, id: string, settings: readonly Setting[], actions: readonly Action[]) => void}
 */
export function drawSettings(telling, id, settings, actions) {
  renew(
    id,
    settings.map((setting) => field(telling, setting)),
  );
  for (const { name, value, options } of settings) {
    const element = fieldById(`set-${name}`);
    const isBeingTyped = !options.length && element === document.activeElement && element.value;
    if (!isBeingTyped) element.value = actions.filter((action) => action.name === name).at(-1)?.value ?? value;
  }
}
