// The list of records.

import { byId } from "./dom.js";
import { offerLanguages, say } from "./language.js";
import { acceptDrops, upload, uploadText, watch } from "./server.js";

async function refreshList() {
  const address = new URL(location.href);
  if (!address.searchParams.has("page")) address.searchParams.set("page", 1);
  const page = new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
  const fresh = page.getElementById("records");
  if (fresh) byId("records").replaceWith(fresh);
}

offerLanguages(() => location.reload());
acceptDrops();

if (byId("records")) {
  byId("open").addEventListener("submit", (event) => {
    event.preventDefault();
    uploadText(byId("pasted").value);
  });
  byId("chosen").addEventListener("change", ({ target: { files } }) => files[0] && upload(files[0].name, files[0]));
  watch(
    () => "",
    async ({ version, count }) => {
      if (byId("count")) byId("count").textContent = count === null ? "" : say("list.count", { count });
      if (version !== byId("records").dataset.version) await refreshList();
    },
  );
}
