// What building.py wrote into every page.

/** @type {{ packs: Record<string, Pack>, routes: string[], version: string }} */
export const config = JSON.parse(document.getElementById("site-config")?.textContent ?? "");

/** @typedef {{ path: string, size: number }} Pack */

/** The site's folder. Sites in different folders of one host share nothing. */
export const FOLDER = new URL(".", location.href);
