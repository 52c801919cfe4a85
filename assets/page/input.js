// Keys, buttons and touch, turned into actions. The page starts at the end of this file.

const SWIPE = 60;
/** @type {Record<string, [number, number]>} */
const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @param {string} id */
const dialog = (id) => /** @type {HTMLDialogElement} */ (element(id));

/** @type {Record<string, () => unknown>} */
const actions = {
  forward() {
    const isLast = place() === track.moments.length - 1;
    if (isLast && page.hasLessons && page.tracks[trackNumber + 1]) {
      return openTrack(trackNumber + 1, () => 0);
    }
    return seek(place() + 1);
  },
  back() {
    if (!place() && page.hasLessons && trackNumber) {
      return openTrack(trackNumber - 1, ({ moments }) => moments.length - 1);
    }
    return seek(place() - 1);
  },
  next_milestone: () => seekMilestone(1),
  last_milestone: () => seekMilestone(-1),
  first: () => seek(0),
  last: () => seek(track.moments.length - 1),
  play() {
    if (!playing && track.moments[place()].rest) return actions.forward();
    if (!playing && place() === track.moments.length - 1) go(0);
    return setPlaying(!playing);
  },
  present: () => actions.play(),
  faster: () => changeSpeed(1),
  slower: () => changeSpeed(-1),
  toggle: () => openTrack((trackNumber + 1) % page.tracks.length),
  difference: () => track.jump && seek(track.jump.to, track.jump.says),
  lessons: () => dialog("menu").showModal(),
  help: () => dialog("help").showModal(),
  blank: () => document.body.toggleAttribute("hidden"),
};

/** @param {number} way */
function seekMilestone(way) {
  let at = place() + way;
  while (track.moments[at + way] && track.moments[at].milestone === undefined) at += way;
  seek(at, track.moments[at]?.milestone);
}

/** @param {number} option */
function answer(option) {
  const { question } = track.moments[place()];
  if (!question) return;
  const { says, right } = question.options[option];
  if (pick(question, option)) {
    seek(place() + 1, question.solved);
  } else {
    say(says, !right);
    showPicture(track.layouts[chooseLayout()], track.moments[place()]);
    showWhatScrolls();
  }
}

// A track is unpacked in the background. What is done meanwhile waits its turn.
/** @type {Promise<unknown>} */
let done = followAddress();
/** @param {() => unknown} act */
function perform(act) {
  done = done.then(act).catch(reportError);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const focused = /** @type {HTMLElement} */ (event.target);
  const name = page.keys[event.key.toLowerCase()];
  if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Shift") return;
  const open = document.querySelector("dialog[open]");
  if (open instanceof HTMLDialogElement) {
    // A remote has nothing to close it with.
    if (event.key === "PageDown" && open.id === "menu") open.close();
    return;
  }
  if (document.body.hidden) {
    document.body.hidden = false;
    perform(redraw);
  } else if (event.key === "Escape") {
    focused.blur();
  } else if (focused.parentElement?.id === "regions" && WAYS[event.key]) {
    focusRegion(focused, WAYS[event.key]);
  } else if (name && !belongsToBrowser(event, focused)) {
    perform(actions[name]);
  } else {
    return;
  }
  event.preventDefault();
}

/**
 * Once the keyboard is among the buttons, it works as on any page.
 * @param {KeyboardEvent} event
 * @param {HTMLElement} focused
 */
function belongsToBrowser(event, focused) {
  if (event.key === "Tab") return event.shiftKey || focused !== document.body;
  if (focused.matches("main, #words")) return event.key.startsWith("Arrow");
  return focused instanceof HTMLButtonElement && [" ", "Enter"].includes(event.key);
}

/** @param {MouseEvent} event */
function onClick(event) {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (document.body.hidden) document.body.hidden = false;
  if (!button) return;
  const { action, option, track: number } = button.dataset;
  // After a click, Space must go forward, and not press this button again.
  if (event.detail) button.blur();
  if (action) perform(actions[action]);
  if (option) perform(() => answer(Number(option)));
  if (number) {
    dialog("menu").close();
    perform(() => openTrack(Number(number)));
  }
}

/** @param {HTMLElement} area */
function listenForSwipes(area) {
  /** @type {Touch | null} */
  let start = null;
  const began = (/** @type {TouchEvent} */ event) => {
    const isZoomed = (visualViewport?.scale ?? 1) > 1.01;
    start = event.touches.length === 1 && !isZoomed ? event.touches[0] : null;
  };
  area.addEventListener("touchstart", began, { passive: true });
  area.addEventListener("touchend", ({ changedTouches: [end] }) => {
    if (!start) return;
    const [across, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
    if (Math.abs(across) > Math.max(SWIPE, 2 * Math.abs(down))) {
      perform(across < 0 ? actions.forward : actions.back);
    }
  });
}

function start() {
  const buttons = page.tracks.map(({ title }, number) => {
    const button = make("button", title);
    button.dataset.track = String(number);
    return button;
  });
  const hasMenu = page.hasLessons && buttons.length > 1;
  (page.hasLessons ? dialog("menu").querySelector("nav") : element("tabs"))?.append(...buttons);
  element("lessons").hidden = !hasMenu;
  const lines = page.help.flatMap(([keys, action]) => [make("dt", keys), make("dd", action)]);
  dialog("help")
    .querySelector("dl")
    ?.append(...lines);
  if (hasMenu && namedTrack() < 0) perform(actions.lessons);

  const timeline = /** @type {HTMLInputElement} */ (element("timeline"));
  timeline.addEventListener("input", () => seek(timeline.valueAsNumber));
  timeline.addEventListener("pointerup", () => timeline.blur());
  addEventListener("keydown", onKey);
  addEventListener("click", onClick);
  addEventListener("resize", () => perform(redraw));
  addEventListener("hashchange", () => perform(followAddress));
  addEventListener("scroll", showWhatScrolls, { capture: true });
  listenForSwipes(element("main"));
}

start();
