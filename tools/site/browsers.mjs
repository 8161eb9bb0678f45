// The build rewrites newer syntax for these browsers. It cannot supply a feature that they lack.
import { OLDEST } from "../../static/js/loading/oldest.js";

export const OLDEST_BROWSERS = Object.entries(OLDEST).map(([name, version]) => name + version);
