// The document: typed, pasted or opened. It tells its listener of each change, and whether that made it a new one.
import { byId } from "./dom.js";
import { recognize } from "./service.js";

const [box, picker, notice] = ["source", "file", "notice"].map(byId);
// A browser is slow to edit more than the first of these, and to hold the chunks of more than the last.
const [EDITABLE_SIZE, SHOWN_SIZE, LARGEST_FILE] = [1 << 20, 1 << 14, 64 << 20];
const [RECOGNIZED_SIZE, UNDONE_LINES] = [1 << 15, 300];

// `bytes` are a file's own, until it is edited. `format` is known for a file, and for HTML from the clipboard.
let current = { name: "", bytes: null, format: "" };
let [replacesAll, pastedFormat, openings, watch, listener] = [false, "", 0, 0, null];

export const onChange = (callback) => { listener = callback; };
export const fileName = () => current.name;
export const isEmpty = () => !current.bytes && !box.value.trim();

export async function content(signal) {
  const { name, bytes, format } = current;
  const body = bytes ?? new Blob([box.value]);
  return {
    body,
    query: { ...(name && { name }), ...(!bytes && { encoding: "utf-8" }) },
    format: format || (await recognize("", body.slice(0, RECOGNIZED_SIZE), signal)).format,
  };
}

function say(message, isFailure = false) {
  notice.textContent = message;
  notice.classList.toggle("failed", isFailure);
}

function replace(next, text, isNew = true) {
  clearInterval(watch);
  openings += 1;
  current = { name: "", bytes: null, format: "", ...next };
  if (box.value !== text) box.value = text;
  box.readOnly = current.bytes?.size > EDITABLE_SIZE;
  byId("name").textContent = current.name;
  say(box.readOnly ? "This file is too large to edit here. The box has its start, and the chunks are of all of it." : "");
  listener(isNew);
}

async function open(file, handle, isNew = true) {
  const opening = ++openings;
  say(`Opening ${file.name}…`);
  try {
    const start = file.slice(0, EDITABLE_SIZE);
    const { format, text } = await recognize(file.name, await start.arrayBuffer());
    if (file.size > LARGEST_FILE) throw new Error(`${file.name} is over 64 MB, too much for this page. Use ragparse chunk.`);
    // A copy, since a browser will not read a file again once it has changed on disk.
    const bytes = new Blob([await file.arrayBuffer()]);
    if (opening !== openings) return;
    replace({ name: file.name, bytes, format }, file.size > EDITABLE_SIZE ? text.slice(0, SHOWN_SIZE) : text, isNew);
    watch = setInterval(() => reloadIfChanged(file, handle), 1000);
  } catch (error) {
    if (opening === openings) say(error.message, true);
  }
}

// Only a handle lets a page read the changed file, and not every browser gives one.
async function reloadIfChanged(file, handle) {
  const opening = openings;
  const latest = await (handle ? handle.getFile() : file.slice(0, 1).arrayBuffer().then(() => file)).catch(() => null);
  if (opening !== openings || latest?.lastModified === file.lastModified) return;
  if (!latest) return say(`${file.name} has changed on disk.${handle ? "" : " Open it again to reload it."}`);
  clearInterval(watch);
  open(latest, handle, false);
}

byId("open").addEventListener("click", async () => {
  if (!window.showOpenFilePicker) return picker.click();
  try {
    const [handle] = await showOpenFilePicker();
    open(await handle.getFile(), handle);
  } catch (error) {
    if (error.name !== "AbortError") picker.click();
  }
});

picker.addEventListener("change", () => {
  const [file] = picker.files;
  // Otherwise choosing the same file again would be no change.
  picker.value = "";
  if (file) open(file);
});

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", async (event) => {
  const [file] = event.dataTransfer.files;
  if (!file) return;
  event.preventDefault();
  const item = [...event.dataTransfer.items].find(({ kind }) => kind === "file");
  open(file, await item.getAsFileSystemHandle?.().catch(() => null));
});

byId("clear").addEventListener("click", () => replace({}, ""));

const isAllSelected = () => !(box.value.slice(0, box.selectionStart) + box.value.slice(box.selectionEnd)).trim();

box.addEventListener("beforeinput", () => { replacesAll = isAllSelected(); });
box.addEventListener("input", ({ inputType }) => {
  // Undoing can bring back another document.
  const isNew = replacesAll || Boolean(pastedFormat);
  const isSame = !isNew && !(inputType?.startsWith("history") && !current.name);
  replace(isSame ? { ...current, bytes: null } : { format: pastedFormat }, box.value, isNew);
  replacesAll = false;
});

box.addEventListener("paste", (event) => {
  const [html, text] = ["text/html", "text/plain"].map((type) => event.clipboardData.getData(type));
  // An editor offers source code as coloured HTML too, and there the plain text is what was meant.
  const isSource = /white-space:\s*pre/.test(html) || text.trimStart().startsWith("<");
  const isRendered = html && (/<(h[1-6]|p|li)\b/i.test(html) || !isSource);
  if (box.readOnly || !isRendered || !isAllSelected()) return;
  event.preventDefault();
  // Only a command can be undone, and it takes seconds over many lines.
  pastedFormat = "html";
  const isInserted = html.split("\n").length < UNDONE_LINES && document.execCommand("insertText", false, html);
  pastedFormat = "";
  if (!isInserted) replace({ format: "html" }, html);
});
