// Loads a game: games/NAME/board.js, with board.css and words/ beside it.
//
// The script's default export takes the game's `say`, and gives:
//   colours                  a colour of colours.js for each seat
//   createBoard(play, redraw)
//                            {element, show(state, seat), animate(event, events), point(move)};
//                            `seat` is the one that this page may move now, or null;
//                            `point` marks what the button for a move would do;
//                            `redraw` asks for `show` and `turn` again, after a choice on the page
//   turn(state, seat)        {die, prompt, doing?, actions: [{name, label, move, hint?, key?, act?}]};
//                            `doing` is what those who watch are told, in place of the prompt;
//                            an action with `act` calls that, and does not send its move
//   statusRows(state)        [{label, cells: one for each seat}], with the score last
//   describe(event, state)   a sentence, or null
//   hasWinner(state)         optional: false for an ended game that nobody has won
//   howWon(state)            optional: a sentence for the ranking
//   remark(state)            a few words beside the clock, or null
// Its words hold "title" and "about", and for each option "option.NAME", "option.NAME.VALUE" and
// "option.NAME.VALUE.about". A game with computer players adds "level.LEVEL".

import { html } from "./dom.js";
import { loadWords } from "./words.js";

function folderOf(name) {
  return new URL(`../games/${name}/`, import.meta.url);
}

const knownWords = new Map();

export async function wordsOfGame(name) {
  const folder = new URL("words/", folderOf(name));
  if (!knownWords.has(name)) knownWords.set(name, await loadWords(folder));
  return knownWords.get(name);
}

function loadStyle(href) {
  return new Promise((onload, onerror) => {
    document.head.append(html("link", { rel: "stylesheet", href, onload, onerror }));
  });
}

export async function loadGame(name) {
  const [script, say] = await Promise.all([
    import(new URL("board.js", folderOf(name))),
    wordsOfGame(name),
    loadStyle(new URL("board.css", folderOf(name))),
  ]);
  const game = { ...script.default(say), say };
  document.title = game.say("title");
  return game;
}
