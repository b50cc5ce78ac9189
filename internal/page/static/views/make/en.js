// The Make view's text in English.

import { atLines, fileErrors } from "../../shared/en-files.js";
import { number, plural, steps } from "../../shared/en.js";
import { someWords } from "./words.js";

/** @type {(words: string[]) => string} */
const quoted = (words) => words.map((word) => `“${word}”`).join(", ");

/** @type {Record<string, string>} */
const faults = {
  unlisted: "is not in the list",
  "illegal-move": "is not one step from the word before",
  repeated: "comes twice",
  "wrong-end": "is not the puzzle’s end",
};

const chooseAFile = "Choose a file from “Save sheet” or “Save puzzles”, or one with two words on each line.";

export const en = {
  name: "Make",

  labels: {
    title: "Make a sheet",
    lede: "Puzzles to print for a class or a column, with the answers on a page of their own.",
    kind: "Kind",
    puzzles: "Puzzles",
    chains: "Word chains",
    words: "Word list",
    english: "English",
    korean: "Korean",
    ownList: "Use your own word list…",
    theme: "Theme",
    chain: "Words in a chain",
    sheetTitle: "Title",
    number: "How many",
    length: "Letters in a word",
    clues: "Clues",
    wordBank: "Word bank",
    steps: "Steps",
    fewestSteps: "Fewest steps",
    mostSteps: "Most steps",
    level: "Difficulty",
    anyLevel: "Any",
    easy: "Easy",
    medium: "Medium",
    hard: "Hard",
    bySound: "By sound",
    sounds: "Sounds in a word",
    focus: "Today’s grapheme",
    change: "Sound to change",
    anySound: "Any",
    firstSound: "The first",
    middleSound: "A middle one",
    lastSound: "The last",
    addRemove: "A step may add or drop a sound",
    sheets: "Your sheets",
    removeSheet: "Delete",
    removeSheetInFull: "Delete this sheet",
    scoreRange: "Difficulty as a score",
    lowestScore: "Lowest difficulty",
    highestScore: "Highest difficulty",
    scores: "Puzzles usually have 4 to 6 steps, and a difficulty from 20 (easy) to 55 (hard).",
    unique: "Only one shortest answer",
    digraphs: "Letters that share a box",
    ownClues: "Your own clues",
    excludeWords: "Words to leave out",
    earlier: "Earlier puzzles to leave out",
    addEarlier: "Add a saved file…",
    draw: "Make the sheet",
    open: "Open saved…",
    empty: "Your sheet will appear here.",
    print: "Print",
    saveSheet: "Save sheet",
    saveCSV: "Save puzzles",
    saveJSON: "As JSON",
    saveJSONInFull: "Save puzzles as JSON",
    preview: "The sheet",
    onTheSheet: "On the sheet",
    add: "Add one",
    allLinks: "Copy all links",
    undo: "Undo",
  },
  /** @type {Record<string, string | undefined>} what an empty field shows, by its data-example */
  examples: {
    automatic: "Automatic",
    anyWord: "Any word",
    someDigraphs: "Such as ch, sh, th",
    someClues: "A word and its clue on each line:\ncat A pet that purrs",
    someWords: "With spaces or commas between them",
  },
  themeChoices: [
    { name: "", title: "Automatic" },
    { name: "none", title: "No theme" },
    { name: "any", title: "All themes" },
  ],
  /** The titles of the stages in which graphemes are usually taught. */
  stages: ["First letters", "The other letters", "Two letters, one sound", "Silent e, and other sounds", "Vowel teams", "Vowels with r", "Rarer spellings"],
  noFocus: "None",
  /** @type {(spelling: string, example: string) => string} */
  asIn: (spelling, example) => `${spelling} as in ${example}`,
  /** @type {(n: number) => string} */
  taught: (n) => `Taught so far (${plural(n, "grapheme")})`,
  /** @type {(inUse: number) => string} */
  more: (inUse) => (inUse ? `More options (${inUse} in use)` : "More options"),
  /** @type {(name: string, n: number) => string} */
  withPuzzleCount: (name, n) => `${name} (${plural(n, "puzzle")})`,
  /** @type {(name: string) => string} */
  removeFile: (name) => `Remove ${name}`,

  /** @type {Record<import("./icons.js").Icon, (pair: string) => string>} */
  tools: {
    up: (pair) => `Move up: ${pair}`,
    down: (pair) => `Move down: ${pair}`,
    replace: (pair) => `Replace: ${pair}`,
    link: (pair) => `Copy a link to play: ${pair}`,
    drop: (pair) => `Drop: ${pair}`,
  },
  /** @type {(n: number) => string} */
  score: (n) => `difficulty ${n}`,
  leftOff: "Left off the sheet.",

  /** @type {(made: number, wanted: number) => string} */
  made(made, wanted) {
    if (made === 0) return "No puzzle could be made.";
    return made < wanted ? `Only ${number(made)} of ${plural(wanted, "puzzle")} could be made.` : `Made ${plural(made, "puzzle")}.`;
  },
  /** @type {(name: string, made: number, unmade: number) => string} */
  opened: (name, made, unmade) => `Opened ${unmade ? `${number(made)} of the ` : ""}${plural(made + unmade, "puzzle")} in ${name}.`,
  /** @type {(line: number, pair: string, note: string) => string} */
  atLine: (line, pair, note) => `Line ${line}${pair && `, ${pair}`}: ${note}`,
  /** @type {(n: number) => string} */
  andMore: (n) => `And ${number(n)} more.`,
  /** @type {(pair: string, place: number) => string} */
  moved: (pair, place) => `Moved ${pair} to place ${place}.`,
  /** @type {(pair: string) => string} */
  dropped: (pair) => `Dropped ${pair}.`,
  /** @type {(pair: string) => string} */
  added: (pair) => `Added ${pair}.`,
  /** @type {(old: string, pair: string) => string} */
  replaced: (old, pair) => `Replaced ${old} with ${pair}.`,
  /** @type {(most: number) => string} */
  full: (most) => `A sheet holds at most ${most} puzzles. Drop one, or make another sheet.`,
  /** @type {(name: string) => string} */
  removed: (name) => `Removed ${name}.`,
  sheetRemoved: "The sheet is deleted.",
  untitled: "No title",
  drawing: "Making puzzles…",
  layingOut: "Laying out the sheet…",
  /** @type {(name: string) => string} */
  reading: (name) => `Reading ${name}…`,
  /** @type {(name: string) => string} */
  notOpened: (name) => `${name} could not be opened.`,
  undone: "The last change is undone.",
  noOther: "No other puzzle fits the options.",
  stopped: "The search stopped at its limit, and more may exist. Ask for fewer or shorter ones, or set fewer conditions.",

  /** @type {(n: number) => string} */
  copied: (n) => (n === 1 ? "The link is copied." : `${number(n)} links are copied.`),
  copyByHand: "Copy this by hand.",
  needsServer: "A link works for those who can reach this server.",
  listTooLong: "A link cannot carry this word list, so each player must choose the same list first.",
  unplayable: "Play takes only puzzles in which each step changes one letter.",

  /** @type {Record<string, ((obstacle: import("./api.js").Obstacle) => string) | undefined>} by kind */
  obstacles: {
    "end-offensive": ({ word }) => `“${word}” is kept out of puzzles as offensive. Choose another word.`,
    "end-offensive-unlisted": ({ word }) => `“${word}” is kept out of puzzles as offensive. Choose another word.`,
    "end-unlisted": ({ unlisted }) =>
      `“${unlisted?.word}” is not in the word list.${unlisted?.suggestions ? ` The nearest are ${quoted(unlisted.suggestions)}.` : ""}`,
    "end-uncommon": ({ word }) => `“${word}” is not an everyday word. Choose another, or give both “Start” and “Target”.`,
    "end-excluded": ({ word }) => `“${word}” is among the “Words to leave out”. Take it out of those, or choose another word.`,
    "end-untaught": ({ word, words }) => `“${word}” needs ${words.join(", ")}. Tick that as taught, or choose another word.`,
    "end-soundless": ({ word }) => `The sounds of “${word}” are not known. Choose a word of one syllable with a regular spelling.`,
    "focus-too-narrow": () => "Too few words that the class can read hold “Today’s grapheme”, or no step can bring it in. Choose another.",
    "change-too-narrow": () => "Set “Sound to change” to “Any”.",
    "taught-too-few": () => "The graphemes under “Taught so far” make too few words. Tick some more.",
    "sounds-too-many": () => "Too few words of this many sounds are a step apart. Set “Sounds in a word” to 3.",
    "names-left-out": (o) => `Left out as names, since the list has them only with a capital: ${someWords(o)}`,
    "clues-missing": (o) => `There is no clue for ${someWords(o, ".")} You can write your own.`,
    "other-list": () => "These puzzles were made with another word list. Their steps have been worked out again with this one.",
    "words-soundless": (o) => `Left out, as their sounds are not known: ${someWords(o)}`,
    "pair-unjoined": () => "No ladder in the word list joins these two words.",
    "pair-is-one": () => "Two fixed ends make one puzzle. Clear “Start” or “Target”.",
    "pair-equal": () => "A puzzle needs two different words.",
    "pair-excluded": () => "This pair has been used already. Change “Start” or “Target”.",
    "pair-unthemed": () => "These two words are not a pair of that theme. Choose “No theme”.",
    "pair-par": (o) => `This pair takes ${steps(o.number)}. Clear “Steps”.`,
    "pair-difficulty": (o) => `This pair has a difficulty of ${o.number}. Allow any difficulty.`,
    "pair-not-unique": ({ count }) => `This pair has ${number(BigInt(count))} shortest answers. Turn off “Only one shortest answer”.`,
    "pair-uncommon": () => "Every shortest answer needs a rare or offensive word. Choose another pair.",
    "pair-needs-excluded": () => "Every shortest answer needs one of the “Words to leave out”.",
    "pair-no-chain": (o) => `No chain of ${o.number} everyday words joins these two. Change “Words in a chain”.`,
    "answer-invalid": ({ word, fault }) => `In its answer, “${word}” ${faults[fault] ?? "breaks the rules"}.`,

    "list-empty": () => "The word list is empty.",
    "length-absent": (o) => `The list has no words of that length. Set “Letters in a word” to ${o.number}.`,
    "length-korean": () => "Few Korean words of that length are a step apart. Set “Letters in a word” to 2.",
    "steps-too-many": (o) => `The longest such puzzle has ${steps(o.number)}. Lower “Steps”.`,
    "steps-or-unique": () => "Widen “Steps”, or turn off “Only one shortest answer”.",
    "steps-too-narrow": () => "Widen “Steps”, or ask for fewer puzzles.",
    "difficulty-too-narrow": (o) => `Choose another difficulty, or allow any.${o.number ? ` One puzzle that it shuts out scores ${o.number}.` : ""}`,
    "theme-too-small": () => "The theme has too few such pairs. Choose another “Theme”, or change “Letters in a word”.",
    "chain-too-long": (o) => `Lower “Words in a chain”${o.number ? `, perhaps to ${o.number}` : ""}.`,
    "words-excluded": () => "Give fewer “Words to leave out”.",
    "puzzles-excluded": () => "The others have been used: on this sheet, or in the “Earlier puzzles to leave out”.",
    "list-too-small": () => "The list’s words make too few chains. Change “Letters in a word”, or use a longer list.",

    "clue-unread": (o) => `Line ${o.number} of “Your own clues” is not used yet. It needs a word and a short clue, as in “cat A pet that purrs”.`,
    "uses-uncommon": ({ words }) => `Not everyone will know ${quoted(words)}.`,
    "uses-unpleasant": ({ words }) => `You may not want to print ${quoted(words)}.`,
    "answer-replaced": () => "Its answer held an offensive word, and has been replaced.",
    "answer-over-par": (o) => `Its answer is not the shortest, which has ${steps(o.number)}.`,
    "par-corrected": (o) => `With this word list, its shortest answer has ${steps(o.number)}.`,

    "title-skipped": () => "This was skipped as a title. If it is a puzzle, write it as the others are written.",
    "header-guessed": () => "This was read as the names of the columns. If it is a puzzle, put the line “from,to” above it.",
    "seed-unread": () => "The seed was passed over. Write it as a whole number, in digits alone.",
    "field-unread": () => "A value was passed over, as it is a list or an object where plain text belongs.",
    "only-ends": () => "A cell here could not be read, so only the start and the target of each row were taken. Mend it, and open the file again.",
    "more-unread": () => "More was passed over from here on.",
  },
  otherObstacle: "Set fewer conditions.",

  /** @type {import("../../shared/errors.js").Translations} */
  errors: {
    ...fileErrors,
    ...atLines({
      "not-a-pair": (found) => `“${found.slice(0, 60)}” is not a puzzle. Write two words, as in “cold warm”, or delete the line.`,
      "no-ends": () => "This puzzle lacks its start or its target. Complete it, or delete the line.",
      "no-header": () => "The row of column names is missing. Put back the line that starts with format,from,to.",
      "same-columns": (a, b) => `Columns ${a} and ${b} mean the same. Rename or delete one.`,
      "wide-row": () => "This row has more cells than there are column names. Delete the extra ones, or put quotes round a cell that holds a comma.",
      "not-a-number": (name, found) => `“${name}” must be a whole number, and is “${found.slice(0, 40)}”.`,
      "later-format": () => "It was saved by a later release of Doublets. Open it there.",
    }),
    "bad-parameter": ({ details: { file, line, param } }) => {
      if (file) return `${line ? `Line ${line}` : "It"} cannot be read as puzzles. ${chooseAFile}`;
      return param === "digraphs"
        ? "“Letters that share a box” takes groups of two or more letters, such as ch, sh, th."
        : "An option or a word cannot be used as it stands.";
    },
    "end-length": () => "“Start”, “Target” and “Letters in a word” must agree in length.",
    "end-sounds": () => "“Start” and “Target” must have as many sounds as each other.",
    "no-puzzles": () => `It holds no puzzles. ${chooseAFile}`,
    "not-a-saved-sheet": () => `This web page does not hold its puzzles in a form that can be opened. ${chooseAFile}`,
    "too-many-puzzles": ({ values: [n, limit] }) => `It has ${n} puzzles, and a sheet holds at most ${limit}. Split it into smaller files.`,
    "file-too-large": ({ values: [mebibytes] }) => `It is over the limit of ${mebibytes} MiB. ${chooseAFile}`,
    "text-too-large": ({ values: [kibibytes] }) => `A server takes at most ${kibibytes} KiB at once. Use fewer puzzles, clues or earlier puzzles.`,
  },
};
