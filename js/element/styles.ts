/** Returns a function that gives a shadow root these styles. It is to be called in each document that the root enters. */
export function styler(css: string): (root: ShadowRoot) => void {
  // Unlike a `<style>`, an adopted sheet needs no 'unsafe-inline' from the host's policy. It serves one document.
  const sheets = new WeakMap<Document, CSSStyleSheet>();
  return (root) => {
    const { ownerDocument } = root;
    const view = ownerDocument.defaultView;
    if (view === null) return;
    let sheet = sheets.get(ownerDocument);
    if (sheet === undefined) {
      sheet = new view.CSSStyleSheet();
      sheet.replaceSync(css);
      sheets.set(ownerDocument, sheet);
    }
    // A host may have added sheets of its own.
    if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.unshift(sheet);
  };
}
