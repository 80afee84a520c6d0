// The chunks: a page of cards at a time, what was dropped between them, the search, and the spread of their sizes.
import { byId, counted, element } from "./dom.js";

const [list, search, pages, status] = ["chunks", "search", "page", "status"].map(byId);
const [PAGE_SIZE, BARS] = [200, 25];
// Each item is a chunk, or a run of dropped blocks.
let [items, matching, summary, pattern] = [[], [], "", null];

// Sizes and offsets count code points, where JavaScript counts UTF-16 units.
const sizeOf = ({ content, metadata }) => metadata.tokens ?? content.replace(/[\udc00-\udfff]/g, "").length;

function highlighted(text) {
  return pattern ? text.split(pattern).map((part, index) => (index % 2 ? element("span", "found", part) : part)) : [text];
}

function card(item) {
  const { content, metadata } = item;
  if (!metadata) return element("aside", "dropped", element("header", "", "Dropped"), element("pre", "", ...highlighted(content)));
  const characters = [...content];
  const [start, end] = [metadata.prefix_length, metadata.prefix_length + metadata.overlap];
  const part = (from, to) => highlighted(characters.slice(from, to).join(""));
  const shared = Object.assign(element("mark", "", ...part(start, end)), { title: "The chunk before has this too" });
  return element("article", "",
    element("header", "",
      element("b", "", `#${metadata.position}`),
      element("span", "path", metadata.headings.join(" › ")),
      element("span", "size", counted(sizeOf(item), metadata.tokens === null ? "character" : "token"))),
    element("pre", "", ...(metadata.overlap ? [...part(0, start), shared, ...part(end)] : part(0))));
}

function inOrder(chunks, dropped) {
  const merged = [];
  let next = 0;
  for (const chunk of [...chunks, null]) {
    const [first, end] = [next, chunk ? chunk.metadata.start + chunk.metadata.overlap : Infinity];
    while (next < dropped.length && dropped[next].offset <= end) next += 1;
    if (next > first) merged.push({ content: dropped.slice(first, next).map((block) => block.dropped).join("\n") });
    if (chunk) merged.push(chunk);
  }
  return merged;
}

function drawSpread(sizes, largest, unit) {
  byId("spread").hidden = sizes.length < 2;
  if (sizes.length < 2) return;
  const counts = Array(BARS).fill(0);
  for (const size of sizes) counts[Math.min(Math.floor((BARS * size) / largest), BARS - 1)] += 1;
  byId("bars").replaceChildren(...counts.map((count, index) => {
    const [from, to] = [index, index + 1].map((edge) => Math.round((edge * largest) / BARS));
    const bar = Object.assign(element("span", ""), { title: `${counted(count, "chunk")} of ${from} to ${to} ${unit}` });
    bar.style.height = `${count && Math.max((100 * count) / Math.max(...counts), 5)}%`;
    return bar;
  }));
  const sorted = sizes.toSorted((one, other) => one - other);
  const range = `Sizes from ${sorted[0]} to ${sorted.at(-1)} ${unit}, median ${sorted[sorted.length >> 1]}`;
  byId("bars").setAttribute("aria-label", range);
  document.querySelector("figcaption").replaceChildren(...["0", range, `${largest}`].map((text) => element("span", "", text)));
}

function turnTo(page) {
  pages.selectedIndex = page;
  byId("previous").disabled = page <= 0;
  byId("next").disabled = page >= pages.length - 1;
  list.replaceChildren(...matching.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map(card));
}

function filter(page = 0) {
  const words = search.value.trim().replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "\\s+");
  pattern = words ? new RegExp(`(${words})`, "i") : null;
  matching = pattern ? items.filter(({ content }) => pattern.test(content)) : items;
  const count = Math.ceil(matching.length / PAGE_SIZE);
  pages.replaceChildren(...Array.from({ length: count }, (_, index) => new Option(`Page ${index + 1} of ${count}`)));
  byId("pages").hidden = count < 2;
  const found = matching.filter(({ metadata }) => metadata).length;
  status.textContent = pattern && items.length ? `Found in ${found} of ${summary}` : summary;
  turnTo(Math.max(Math.min(page, count - 1), 0));
}

export function show({ chunks, dropped }, settings) {
  items = inOrder(chunks, dropped);
  summary = counted(chunks.length, "chunk") + (settings.main_content ? `, ${counted(dropped.length, "block")} dropped` : "");
  status.classList.remove("failed");
  drawSpread(chunks.map(sizeOf), Number(settings.chunk_size), settings.tokenizer ? "tokens" : "characters");
  filter(pages.selectedIndex);
}

export function showOnly(message, isFailure = false) {
  [items, summary] = [[], message];
  status.classList.toggle("failed", isFailure);
  drawSpread([]);
  filter();
}

function goTo(page) {
  turnTo(page);
  list.scrollIntoView();
}

search.addEventListener("input", () => filter());
pages.addEventListener("change", () => goTo(pages.selectedIndex));
byId("previous").addEventListener("click", () => goTo(pages.selectedIndex - 1));
byId("next").addEventListener("click", () => goTo(pages.selectedIndex + 1));
