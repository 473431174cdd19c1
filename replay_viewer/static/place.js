// The reader's place, kept in the URL's fragment.

export function readPlace() {
  const fields = new URLSearchParams(location.hash.slice(1));
  return {
    record: Number(fields.get("record")) || 1,
    ply: fields.get("ply") ?? "0",
    as: fields.get("as") ?? "",
    solution: fields.has("solution"),
    tried: (fields.get("try") ?? "").split(" ").filter(Boolean),
  };
}

export function writePlace({ record, ply, as, solution, tried }, replace) {
  const fields = new URLSearchParams({
    ...(record > 1 && { record }),
    ply,
    ...(as && { as }),
    ...(solution && { solution: 1 }),
    ...(tried.length && { try: tried.join(" ") }),
  });
  if (`#${fields}` === (location.hash || "#ply=0")) return;
  try {
    history[replace ? "replaceState" : "pushState"](null, "", `#${fields}`);
  } catch {
    // Safari refuses more than a hundred of these in ten seconds; the next one catches up.
  }
}
