// Tells the style sheets what the screen holds, by classes on `.screen`. Firefox before 121 has no `:has()` for that.

import { find } from "./dom.js";

const SELECTORS = {
  "has-table": "#table:not([hidden])",
  "has-picker": "#picker:not([hidden])",
  "has-controls": "#controls:not([hidden])",
  "hides-controls": "#controls[hidden]",
  "has-match-panel": "#match-panel:not([hidden])",
  "has-verdict": "#match-verdict",
  "has-hand": "#hand:not([hidden])",
  "has-settings": "#at-hand:not([hidden])",
  "has-half-chosen-move": "#choices .quiet",
  "has-many-choices": "#choices button:nth-child(5)",
  "has-selected-card": "#remove",
  "has-try-again": "#try-again",
  "has-solution": "#solution",
  "in-variation": "#leave-variation",
};

/**
 * Wraps `draw` so that the classes follow what it has drawn.
 * @template {unknown[]} Args
 * @param {(...args: Args) => void} draw
 * @returns {(...args: Args) => void}
 */
export const withLayoutClasses =
  (draw) =>
  (...args) => {
    draw(...args);
    const screen = find(document, ".screen");
    for (const [name, selector] of Object.entries(SELECTORS)) {
      screen?.classList.toggle(name, Boolean(find(screen, selector)));
    }
  };
