// A board's markup, greetings and games' names, in its language.
import english from "upcard:english";
import { languages } from "../language/choice.js";
import { speak } from "../messages.js";

export const wordsIn = (code) => languages[code]?.board ?? english;

export const wordsOfBoard = (board) => wordsIn(board.lang);

/** The boards of a page may differ, so this comes before any words for one. */
export const speakAs = (board) => speak(languages[board.lang]);
