// The form: its values, what is wrong with them, and their copy in the page's address.
import { byId } from "./dom.js";

export const form = byId("options");
const LARGEST_SIZE = 100_000_000;
const automatic = form.format.options[0];

// Only what is set, under the service's names for the options.
export const values = () => Object.fromEntries([...new FormData(form)].filter(([, value]) => value).map(
  ([name, value]) => [name, form[name].type === "number" ? `${Number(value)}` : value]));

export function complain(name, message) {
  byId(`${name}-problem`).textContent = message;
  form[name].setAttribute("aria-invalid", Boolean(message));
}

export function areValid() {
  const [size, overlap] = [form.chunk_size.valueAsNumber, form.overlap.valueAsNumber];
  const least = form.tokenizer.value ? 4 : 1;
  const problems = { chunk_size: "", overlap: "", tokenizer: "" };
  if (!Number.isInteger(size) || size < least) problems.chunk_size = `Size must be a whole number, ${least} or more.`;
  else if (size > LARGEST_SIZE) problems.chunk_size = `Size can be at most ${LARGEST_SIZE.toLocaleString("en")}.`;
  if (!Number.isInteger(overlap) || overlap < 0) problems.overlap = "Overlap must be a whole number, 0 or more.";
  else if (!problems.chunk_size && overlap >= size) problems.overlap = "Overlap must be less than Size.";
  for (const [name, message] of Object.entries(problems)) complain(name, message);
  return !Object.values(problems).some(Boolean);
}

export function showFormat(format) {
  const option = [...form.format.options].find(({ value }) => value && value === format);
  automatic.text = option ? `Automatic: ${option.text}` : "Automatic";
}

export const save = () => history.replaceState(null, "", `?${new URLSearchParams(values())}`);

export function restore() {
  const saved = new URLSearchParams(location.search);
  for (const field of form.elements) {
    const value = saved.get(field.name);
    if (value === null) continue;
    if (field.type === "checkbox") field.checked = value === "true";
    else field.value = value;
    if (field.selectedIndex === -1) field.selectedIndex = 0;
  }
}
