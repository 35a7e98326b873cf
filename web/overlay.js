// The page's overlay over the game: the loading bar, the reason why the game cannot go on, and warnings.

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function element(id, kind) {
    const found = document.getElementById(id);
    if (!(found instanceof kind)) throw new Error(`The page has no ${id}.`);
    return found;
}

const overlay = element("overlay", HTMLElement);
const bar = element("loading", HTMLProgressElement);
const reload = element("reload", HTMLButtonElement);
const warning = element("warning", HTMLElement);
reload.onclick = () => location.reload();
warning.onclick = () => (warning.hidden = true);

/** @param {number} share */
export function showProgress(share) {
    bar.value = share;
}

/** @returns {boolean} */
export function hasStopped() {
    return bar.hidden === true;
}

export function hideOverlay() {
    overlay.hidden = !hasStopped();
}

/**
 * The first reason stays, since the later ones follow from it.
 * @param {string} title
 * @param {string} text
 */
export function stop(title, text) {
    if (hasStopped()) return;
    element("overlay-title", HTMLElement).textContent = title;
    element("overlay-text", HTMLElement).textContent = text;
    bar.hidden = true;
    overlay.hidden = reload.hidden = false;
}

/** @param {string} text */
export function warn(text) {
    warning.textContent = text;
    warning.hidden = false;
}
