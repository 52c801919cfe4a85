// Showing one moment: its words, its picture and its question.

const SMALLEST_TEXT = 14;

/**
 * A screen reader would read it again if it were written again.
 * @param {Element | null} place
 */
function write(place, text = "") {
  if (!place || place.textContent === text) return;
  // Numbers in brackets stay on one line.
  const pieces = text.split(/(\(\d+, \d+\))/);
  place.replaceChildren(...pieces.map((piece, at) => (at % 2 ? make("span", piece) : piece)));
}

/** @param {string} text */
function say(text, isWrong = false) {
  write(element("sentence"), text);
  element("sentence").classList.toggle("wrong", isWrong);
}

/**
 * @param {string} tag
 * @param {string} text
 */
function make(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/**
 * @param {Track} track
 * @param {number} at
 * @param {string} note
 */
function showMoment(track, at, note) {
  const moment = track.moments[at];
  const layout = chooseLayout();
  const pictures = track.layouts[layout];
  const card = element("card");
  document.body.classList.toggle("carded", Boolean(moment.card));
  write(card.querySelector("h2"), moment.card?.title);
  write(card.querySelector("p"), moment.card?.text);
  const points = (moment.card?.points ?? []).map((point) => make("li", point));
  card.querySelector("ul")?.replaceChildren(...points);

  write(element("aside"), moment.aside);
  write(element("note"), note);
  write(element("place"), moment.place);
  element("jump").hidden = !track.jump || track.jump.to === at;
  write(element("jump"), track.jump?.label);

  const timeline = /** @type {HTMLInputElement} */ (element("timeline"));
  timeline.max = String(track.moments.length - 1);
  timeline.value = String(at);
  timeline.ariaValueText = moment.place ?? "";
  showQuestion(moment.question, layout, pictures.sizes[moment.picture ?? 0] ?? [1, 1]);
  fitCard(Boolean(moment.card));
  showPicture(pictures, moment);
  showWhatScrolls();
}

/**
 * A card's words shrink until they fit, down to the smallest size.
 * @param {boolean} isCard
 */
function fitCard(isCard) {
  const words = element("words");
  words.style.fontSize = "";
  let size = Number.parseFloat(getComputedStyle(words).fontSize);
  while (isCard && size >= SMALLEST_TEXT + 1 && [words, element("main")].some(hasMoreBelow)) {
    words.style.fontSize = `${--size}px`;
  }
}

/** @param {HTMLElement} area */
function hasMoreBelow(area) {
  return area.scrollHeight - area.scrollTop > area.clientHeight + 2;
}

/** Phones have no scroll bars, so a part that goes on fades out at its edge. */
function showWhatScrolls() {
  for (const area of ["main", "words", "options"].map(element)) {
    area.classList.toggle("more", hasMoreBelow(area));
  }
}
