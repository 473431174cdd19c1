// Lets a control that offers a step preview it, when a mouse is over it or the keyboard reaches it.

/** @import { Choice } from "../schema.js" */
/** @import { Dispatch } from "../state/events.js" */

/** @type {<E extends HTMLElement | SVGElement>(element: E, choice: Choice, dispatch: Dispatch) => E} */
export function previewing(element, choice, dispatch) {
  if (!choice.preview) return element;
  /** @type {(name: string, shown: Choice | null, applies: (event: Event) => boolean) => void} */
  const on = (name, shown, applies) =>
    element.addEventListener(name, (event) => applies(event) && dispatch({ type: "preview", choice: shown }));
  /** @param {Event} event */
  const isMouse = (event) => event instanceof PointerEvent && event.pointerType === "mouse";
  on("pointermove", choice, isMouse);
  on("pointerleave", null, isMouse);
  on("focus", choice, () => element.matches(":focus-visible"));
  return element;
}
