// The document: typed, pasted or opened. It tells its listener of each change, and whether that made it a new one.
import { byId } from "./dom.js";
import { recognize } from "./service.js";

const [box, picker, notice] = ["source", "file", "notice"].map(byId);
// A browser is slow to edit more than the first of these, and to hold the chunks of more than the last.
const [EDITABLE_SIZE, SHOWN_SIZE, LARGEST_FILE] = [1 << 20, 1 << 14, 64 << 20];
const RECOGNIZED_SIZE = 1 << 15;
// An edit leaves so many characters alone at one end or the other.
const KEPT_END = 16;

// `bytes` are a file's own, until it is edited. `format` is known for a file, and for HTML from the clipboard.
let current = { name: "", bytes: null, format: "" };
let [lastText, openings, watch, listener] = ["", 0, 0, null];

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
  lastText = box.value;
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
  clearInterval(watch);
  if (latest) open(latest, handle, false);
  else say(`${file.name} has changed on disk. Open it again to reload it.`);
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

box.addEventListener("input", () => {
  const text = box.value;
  const isEdit = lastText && (text.startsWith(lastText.slice(0, KEPT_END)) || text.endsWith(lastText.slice(-KEPT_END)));
  replace(isEdit ? { ...current, bytes: null } : {}, text, !isEdit);
});

box.addEventListener("paste", (event) => {
  const [html, text] = ["text/html", "text/plain"].map((type) => event.clipboardData.getData(type));
  // An editor offers source code as coloured HTML too, and there the plain text is what was meant.
  const isFromEditor = /white-space:\s*pre/.test(html) && !/<(h[1-6]|p|li|table)\b/i.test(html);
  const replacesAll = box.selectionEnd - box.selectionStart === box.value.length;
  if (box.readOnly || !replacesAll) return;
  event.preventDefault();
  const isRendered = html && !isFromEditor && !text.trimStart().startsWith("<");
  replace(isRendered ? { format: "html" } : {}, isRendered ? html : text);
});
