/**
 * Adds CSS to a shadow root with constructed style sheets, which a Content-Security-Policy that
 * forbids `<style>` still allows. Such a sheet belongs to one document, so each has its own cache.
 */

const sheetsByDocument = new WeakMap<Document, Map<string, CSSStyleSheet>>();

export function adoptStyles(root: ShadowRoot, css: string): void {
  const page = root.ownerDocument;
  if (!page.defaultView) return;
  const sheets = sheetsByDocument.get(page) ?? new Map<string, CSSStyleSheet>();
  const sheet = sheets.get(css) ?? new page.defaultView.CSSStyleSheet();
  if (!sheets.has(css)) sheet.replaceSync(css);
  sheetsByDocument.set(page, sheets.set(css, sheet));
  if (!root.adoptedStyleSheets.includes(sheet))
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}

/** Writes a CSS rule that sets custom properties, so that pictures and style sheets share colours. */
export function customProperties(selector: string, values: Record<string, string>): string {
  const declarations = Object.entries(values).map(([name, value]) => `--${name}:${value}`);
  return `${selector}{${declarations.join(";")}}`;
}
