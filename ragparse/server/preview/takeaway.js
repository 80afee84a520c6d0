// What the user leaves with: the settings as Python and as a command, and the chunks as a file.
import { byId } from "./dom.js";

const SUFFIXES = { html: "html", markdown: "md", mdx: "mdx", text: "txt", mail: "eml", mhtml: "mhtml" };
let lines = [];

const inPython = (value) => (value === "true" ? "True" : Number.isNaN(Number(value)) ? JSON.stringify(value) : Number(value));
const inShell = (word) => (/^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

export function showCode({ format, ...options }, fileName, recognized) {
  const name = fileName || `page.${SUFFIXES[format ?? recognized] ?? "html"}`;
  const keywords = Object.entries(options).map(([option, value]) => `${option}=${inPython(value)}`);
  byId("python").textContent = `from pathlib import Path
from ragparse import Parser

parser = Parser(${keywords.join(", ")})
for chunk in parser.parse(Path(${JSON.stringify(name)})${format ? `, format="${format}"` : ""}):
    print(chunk.content)`;
  const flags = Object.entries({ ...options, ...(format && { format }) }).flatMap(([option, value]) =>
    [`--${option.replaceAll("_", "-")}`, ...(value === "true" ? [] : [value])]);
  const words = ["ragparse", "chunk", name.replace(/^-/, "./-"), ...flags, "-o", "chunks.jsonl"];
  byId("command").textContent = words.map(inShell).join(" ");
}

export function offer(chunkLines) {
  lines = chunkLines;
  byId("download").disabled = !lines.length;
}

byId("download").addEventListener("click", () => {
  const href = URL.createObjectURL(new Blob(lines, { type: "application/x-ndjson" }));
  Object.assign(document.createElement("a"), { href, download: "chunks.jsonl" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
});

for (const button of document.querySelectorAll("[data-copies]")) {
  const [code, label] = [byId(button.dataset.copies), button.textContent];
  button.addEventListener("click", async () => {
    // Over plain HTTP to another machine there is no clipboard to write to, and the user copies the selection.
    getSelection().selectAllChildren(code);
    button.textContent = await navigator.clipboard?.writeText(code.textContent).then(() => "Copied", () => null) ?? "Selected";
    setTimeout(() => { button.textContent = label; }, 1500);
  });
}
