// The page's words in English. Its shape is the type that every other language must have.

/** @import { Fault, Lesson, Rung, SearchEvent, Strategy } from "./api.js" */

/** @type {(n: number | bigint) => string} */
const number = (n) => n.toLocaleString("en");

/** @type {(n: number, noun: string) => string} */
const plural = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;

/** @type {(n: number) => string} */
const steps = (n) => plural(n, "step");

/** @type {(event: SearchEvent, strategy: Strategy) => string} */
function narrateQueue({ word, parent, depth, backward, frontier, priorities }, strategy) {
  if (!parent) return backward ? `A second search starts from the target, “${word}”.` : `The search starts from “${word}”.`;
  const found = `“${word}” is next to “${parent}”.`;
  const priority = priorities[frontier.indexOf(word)];
  if (strategy === "dfs") return `${found} Put it on top of the stack.`;
  if (strategy !== "greedy" && strategy !== "astar") return `${found} Put it at the back of the queue.`;
  if (priority === undefined) return `${found} Put it in the heap.`;
  return strategy === "greedy"
    ? `${found} Put it in the heap, ${plural(priority, "letter")} from the target.`
    : `${found} Put it in the heap at ${priority}: ${steps(depth)} so far, and at least ${priority - depth} to go.`;
}

/** @type {(event: SearchEvent, strategy: Strategy) => string} */
function narrate(event, strategy) {
  const { word, depth, backward } = event;
  switch (event.event) {
    case "queue":
      return narrateQueue(event, strategy);
    case "prune":
      return `Drop “${word}”: at ${steps(depth)} it is too deep to be of use.`;
    case "retreat":
      return `Nothing is left to try from “${word}”. Unmark it and step back.`;
    case "found":
      if (strategy === "bidirectional") return `The two searches meet at “${word}”.`;
      if (strategy === "dfs" || strategy === "backtrack") return `Reach “${word}” in ${steps(depth)}, and look on for a shorter way.`;
      return `Take “${word}”. It is the target, reached in ${steps(depth)}.`;
    default:
      return {
        bfs: `Take “${word}”, which has waited longest, and look at its neighbours.`,
        bidirectional: `Take “${word}” from the ${backward ? "target" : "start"}’s queue, and look at its neighbours.`,
        astar: `Take “${word}”, which has the lowest total, and look at its neighbours.`,
        greedy: `Take “${word}”, which looks closest to the target, and look at its neighbours.`,
        dfs: `Take “${word}” from the top of the stack, and look at its neighbours.`,
        backtrack: `Mark “${word}”, and try each unmarked neighbour in turn.`,
      }[strategy];
  }
}

export const en = {
  code: "en",
  locale: "en-GB",
  otherCode: "ko",

  labels: {
    solve: "Solve",
    play: "Play",
    learn: "Learn",
    otherLanguage: "한국어",
    credit: "Lewis Carroll published the puzzle as Doublets in 1879.",

    solveTitle: "One letter at a time",
    solveLede: "Turn one word into another in the fewest steps, with a real word on every rung.",
    from: "Start",
    to: "Target",
    swap: "Swap the words",
    findLadder: "Find the ladder",
    rules: "Rules",
    substitute: "Change a letter",
    addRemove: "Add or remove one",
    anagram: "Rearrange",
    jamo: "Hangul by jamo",
    common: "Everyday words only",
    savePicture: "Save as SVG",

    stepsTaken: "Steps",
    par: "Par",
    hintsTaken: "Hints",
    nextWord: "Next word",
    addRung: "Add rung",
    undo: "Undo",
    today: "Today’s puzzle",
    fresh: "New puzzle",
    share: "Copy link",

    learnTitle: "Watch two searches race",
    pasteCase: "Paste your own test case",
    pasteHelp: "Copy a case from LeetCode, Programmers or your own code: the start, the target and the word list.",
    loadCase: "Load the case",
    builtIn: "Built-in example",
    whichCase: "Which case",
    rewind: "To the start",
    back: "Previous event",
    forward: "Next event",
    finish: "To the end",
    event: "Event",
    unseen: "not seen",
    waiting: "waiting",
    current: "in hand",
    done: "finished with",
    onLadder: "on the ladder",
  },

  /** @type {(code: string, message: string) => string} */
  trouble: (code, message) =>
    message ? message[0].toUpperCase() + message.slice(1)
    : code === "too-large" ? "That is too long to send."
    : "The server does not answer. Is “doublets serve” still running?",

  // Solve
  /** @type {{from: string, to: string, unit?: string, moves?: string}[]} */
  examples: [
    { from: "head", to: "tail" },
    { from: "ape", to: "man" },
    { from: "black", to: "white" },
    { from: "cat", to: "grin", moves: "substitute,add-remove" },
    { from: "토끼", to: "시계", unit: "jamo" },
  ],
  tryThese: "Try",
  /** @type {(n: number) => string} */
  solved: (n) => `${steps(n)}, ${plural(n + 1, "word")}`,
  /** @type {(count: bigint) => string} */
  howMany: (count) => (count === 1n ? "This is the only shortest ladder." : `This is one of ${number(count)} shortest ladders.`),
  /** @type {(count: bigint) => string} */
  pictureCaption: (count) =>
    count === 1n ? "The shortest ladder" : `${count === 2n ? "Both" : `All ${number(count)}`} shortest ladders`,
  tooLargeToDraw: "They pass through too many words to draw.",
  moves: { add: "A letter added", remove: "A letter removed", anagram: "The letters rearranged" },
  noLadder: "No ladder",
  noAnswer: "No answer in time",
  reasons: {
    "empty-list": "The word list is empty.",
    "length-mismatch": "The words differ in length, and the rules allow no step that changes it.",
    "target-unlisted": "The target must be a word of the list.",
    disconnected: "No chain of listed words joins the two.",
    constraints: "Every ladder between them needs an uncommon word.",
    limit: "The search stopped at its limit. A ladder may still exist.",
  },
  /** @type {(from: string, to: string, sizes: [number, number]) => string} */
  islands: (from, to, [near, far]) => `“${from}” is on an island of ${plural(near, "word")}, and “${to}” on one of ${number(far)}.`,
  /** @type {(word: string) => string} */
  unlisted: (word) => `“${word}” is not in the list.`,
  didYouMean: "Did you mean:",
  /** @type {(n: number) => string} */
  withoutCommon: (n) => `Allow uncommon words, for a ladder of ${steps(n)}`,
  /** @type {(n: number) => string} */
  withAddRemove: (n) => `Allow adding and removing letters, for a ladder of ${steps(n)}`,

  // Play
  anyPuzzle: "A puzzle",
  dailyPuzzle: "Daily puzzle",
  /** @type {(from: string, to: string) => string} */
  challenge: (from, to) => `Turn “${from}” into “${to}”`,
  /** @type {(unit: string, par: number) => string} */
  how: (unit, par) => `Change one ${unit} at a time, making a word each time. It can be done in ${steps(par)}.`,
  /** @type {(word: string) => string} */
  prompt: (word) => `Type a word one step from “${word}”.`,
  /** @type {(refused: {word: string, fault: Fault}, last: Rung, unit: string) => string} */
  refusal: ({ word, fault }, last, unit) =>
    ({
      unlisted: `“${word}” is not in the word list.`,
      "wrong-length": `“${word}” does not have ${plural(last.letters.length, "letter")}.`,
      "illegal-move": `“${word}” changes more than one ${unit} of “${last.word}”.`,
      repeated: `“${word}” is on your ladder already.`,
    })[fault],
  takeHint: "Hint",
  revealWord: "Show the word",
  /** @type {(position: number, left: number) => string} */
  hintPosition: (position, left) => `Change letter ${position}. You are ${steps(left)} from the target.`,
  /** @type {(word: string) => string} */
  hintWord: (word) => `Try “${word}”.`,
  deadEnd: "This is a dead end: every way on repeats a word. Undo a rung.",
  /** @type {(over: number) => string} */
  won: (over) => (over ? `Solved, ${over} over par` : "O frabjous day! Solved at par"),
  /** @type {(n: number) => string} */
  atPar: (n) => `You took ${steps(n)}, and no ladder is shorter.`,
  /** @type {(n: number, shortest: string) => string} */
  overPar: (n, shortest) => `You took ${steps(n)}. A shorter way: ${shortest}.`,
  seeAll: "See all shortest ladders",
  copied: "Copied a link to this puzzle, without your rungs.",
  nothingToPlay: "No puzzle here",
  noPuzzle: "This word list has no two words that make a puzzle.",
  /** @type {(from: string, to: string) => string} */
  unsolvable: (from, to) => `This word list has no ladder from “${from}” to “${to}”. Take a new puzzle.`,

  // Learn
  /** @type {(lesson: Lesson) => string} */
  caseSummary: ({ from, to, size, par }) =>
    `From “${from}” to “${to}” among ${plural(size, "word")}${par === null ? ", there is no ladder" : `, the shortest ladder has ${steps(par)}`}.`,
  trap: "Greedy trusts the word that looks closest, and goes the long way round.",
  strategyOn: { left: "First strategy", right: "Second strategy" },
  strategies: {
    bfs: { name: "Breadth-first", idea: "Takes the word that has waited longest.", holders: ["Queue · steps so far"] },
    bidirectional: {
      name: "Bidirectional",
      idea: "Spreads from both ends until the two meet.",
      holders: ["Start’s queue · steps", "Target’s queue · steps"],
    },
    astar: { name: "A*", idea: "Takes the lowest total of steps so far and letters to change.", holders: ["Heap · total"] },
    greedy: { name: "Greedy", idea: "Takes the word with the fewest letters to change.", holders: ["Heap · letters to go"] },
    dfs: { name: "Depth-first", idea: "Takes the newest word, and revisits one only by a shorter way.", holders: ["Stack · steps so far"] },
    backtrack: { name: "Backtracking", idea: "Tries every path, one after another.", holders: ["Path · steps so far"] },
  },
  narrate,
  run: "Play",
  pause: "Pause",
  empty: "empty",
  /** @type {(n: number) => string} */
  andMore: (n) => `and ${number(n)} more`,
  /** @type {(n: number) => string} */
  expanded: (n) => `${plural(n, "word")} expanded`,
  /** @type {(n: number) => string} */
  shortest: (n) => `${steps(n)}: shortest`,
  /** @type {(n: number, over: number) => string} */
  tooLong: (n, over) => `${steps(n)}: ${over} too many`,
  gaveUp: "Stopped at its limit, unproven",
  /** @type {(n: number) => string} */
  traceCut: (n) => `Only the first ${number(n)} events are shown. In the end:`,
  /** @type {(drawn: number, size: number) => string} */
  abridged: (drawn, size) =>
    `The graph shows ${drawn} of the case’s ${number(size)} words: those on the ladders, then the first to be reached. The searches use them all.`,
  /** @type {(from: string, to: string) => string} */
  graphName: (from, to) => `The graph of words from ${from} to ${to}`,
};
