/** The oldest browsers that Pyodide supports. The build reads this too. */
export const OLDEST = { safari: "16.4", chrome: "112", firefox: "112" };
