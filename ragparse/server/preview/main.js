// Chunks the document again whenever it or a setting changes.
import { byId } from "./dom.js";
import * as results from "./results.js";
import * as service from "./service.js";
import * as settings from "./settings.js";
import * as source from "./source.js";
import * as takeaway from "./takeaway.js";

const TYPING_PAUSE = 150;
let [request, timer] = [null, 0];

function setBusy(isBusy) {
  document.querySelector("main").setAttribute("aria-busy", isBusy);
  byId("busy").hidden = !isBusy;
}

async function refresh(signal) {
  if (!settings.areValid()) return results.showOnly("Correct the settings to see the chunks.", true);
  const values = settings.values();
  settings.save();
  takeaway.showCode(values, source.fileName());
  if (source.isEmpty()) {
    settings.showFormat("");
    return results.showOnly("Chunks appear here, with what each shares with the one before marked.");
  }
  const { body, query, format } = await source.content(signal);
  settings.showFormat(format);
  takeaway.showCode(values, source.fileName(), format);
  const result = await service.chunk({ format, ...values, ...query }, body, signal);
  signal.throwIfAborted();
  results.show(result, values);
  takeaway.offer(result.lines);
}

function fail(error) {
  // The page has checked the other settings itself.
  const isAboutTokens = error.status === 422 && settings.values().tokenizer;
  if (isAboutTokens) settings.complain("tokenizer", error.message);
  results.showOnly(isAboutTokens ? "Correct the settings to see the chunks." : error.message, true);
}

function refreshSoon() {
  request?.abort();
  clearTimeout(timer);
  const { signal } = (request = new AbortController());
  setBusy(true);
  takeaway.offer([]);
  timer = setTimeout(async () => {
    await refresh(signal).catch((error) => signal.aborted || fail(error));
    if (!signal.aborted) setBusy(false);
  }, TYPING_PAUSE);
}

let isFirstDocument = true;
source.onChange((isNew) => {
  if (isNew) results.showOnly("Working…");
  // A format that was chosen for one document says nothing of the next.
  if (isNew && !isFirstDocument) settings.form.format.value = "";
  isFirstDocument = source.isEmpty();
  refreshSoon();
});
settings.form.addEventListener("input", refreshSoon);
settings.form.addEventListener("submit", (event) => event.preventDefault());
settings.restore();
refreshSoon();
