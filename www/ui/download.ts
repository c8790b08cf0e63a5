/** Offers a file that the page has made to the browser's downloads. */
export function download(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the file only after it has asked where to put it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
