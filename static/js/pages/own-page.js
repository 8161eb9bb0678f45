// What every page of ours does beside its own job.
import "../offline/offline.js";
import "./page-words.js";
