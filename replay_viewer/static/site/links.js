// Makes the links and the search form of a page in the frame lead to the site's own addresses.

import { siteAddress } from "./addresses.js";

/** @type {(view: Window, visit: (url: string) => void) => void} */
export function followLinks(view, visit) {
  /** @param {MouseEvent} event */
  function onLink(event) {
    const link = /** @type {Element} */ (event.target).closest?.("a[href^='/'], a[href^='#'], a[data-to]");
    if (!link || event.defaultPrevented) return;
    const to = link.getAttribute("href")?.match(/^[/#].*/)?.[0] ?? link.getAttribute("data-to") ?? "";
    if (event.type !== "click" || event.ctrlKey || event.metaKey || event.shiftKey) {
      // The browser is about to open or copy the link itself.
      link.setAttribute("data-to", to);
      link.setAttribute("href", siteAddress(to, location.href));
      return;
    }
    event.preventDefault();
    if (to.startsWith("#")) view.document.getElementById(to.slice(1))?.scrollIntoView();
    else visit(to);
  }

  for (const type of /** @type {const} */ (["click", "auxclick", "contextmenu"])) view.addEventListener(type, onLink);
  view.addEventListener("submit", (event) => {
    if (event.defaultPrevented) return;
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
    visit(`${form.getAttribute("action")}?${new URLSearchParams(fields)}`);
  });
}
