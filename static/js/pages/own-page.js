// What every page of ours does beside its own job.
import "../offline/offline.js";
import "./page-words.js";
import { fetchSteps, isWelcomed } from "../board/newcomer.js";
import { languageOf } from "../language/choice.js";

// Left until the board asks, the pictures would share a slow line with Python's five megabytes.
const board = document.querySelector("upcard-game");
if (board && isWelcomed(board)) fetchSteps(languageOf(board));
