// A static host has only the site's own address. So the viewer's `/log?draft=1#x` becomes `?at=/log&draft=1#x` there.

/** The viewer's addresses are relative to this, which is never requested. */
const ORIGIN = "http://localhost";

const FIRST_PAGE = "/?page=1";

/** @type {(onSite: string) => URL} */
export function viewerAddress(onSite) {
  const { searchParams, hash } = new URL(onSite);
  const [address, path] = [new URL(FIRST_PAGE + hash, ORIGIN), searchParams.get("at")];
  searchParams.delete("at");
  return path ? Object.assign(address, { pathname: path, search: String(searchParams) }) : address;
}

/** @type {(url: string, onSite: string) => string} */
export function siteAddress(url, onSite) {
  const { pathname, search, hash } = new URL(url, viewerAddress(onSite));
  const query = pathname + search === FIRST_PAGE ? "" : `?at=${pathname}${search.replace("?", "&")}`;
  return Object.assign(new URL(onSite), { search: query, hash }).href;
}
