// The one style sheet of all figures. It is adopted, since a host's content security policy may
// forbid <style>.

/** The build runs the templates in Node, which has no style sheets. */
export const sheet = globalThis.CSSStyleSheet && new CSSStyleSheet();
let text = "";

/** Parts that are downloaded later bring their own styles. */
export function addStyles(css: string): void {
  text += css;
  sheet?.replaceSync(text);
}
