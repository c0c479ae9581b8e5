const STYLE = /<style>(.*?)<\/style>/s;

/** Opens the browser's print dialog for a page that the service exported. */
export async function printPage(html: string): Promise<void> {
  document.querySelector(".print-frame")?.remove();
  // The frame inherits the app's content security policy, which allows a style sheet only when a script builds it.
  const frame = Object.assign(document.createElement("iframe"), {
    className: "print-frame",
    title: "The sheet to print",
    inert: true,
    srcdoc: html.replace(STYLE, ""),
  });
  await new Promise((resolve) => {
    frame.onload = resolve;
    document.body.append(frame);
  });
  const inner = frame.contentWindow as typeof window;
  const style = new inner.CSSStyleSheet();
  style.replaceSync(STYLE.exec(html)![1]!);
  inner.document.adoptedStyleSheets = [style];
  inner.print();
}
