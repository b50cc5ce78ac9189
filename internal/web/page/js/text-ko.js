// The page's words in Korean. A user's word may be in any script, so only particles that never
// change their form (에서, 까지, 의, 에) follow one.

/** @import { SearchEvent, Strategy } from "./api.js" */

/** @type {(n: number | bigint) => string} */
const number = (n) => n.toLocaleString("ko");

/** @type {(unit: string) => string} */
const oneUnit = (unit) => (unit === "jamo" ? "자모 하나" : "한 글자");

/** @type {Record<string, string>} */
const troubles = {
  offline: "서버가 응답하지 않습니다. ‘doublets serve’가 실행 중인지 확인하세요.",
  "too-large": "입력이 너무 깁니다.",
  "bad-case": "테스트 케이스를 읽지 못했습니다. 시작 단어, 목표 단어, 단어 목록을 함께 붙여 넣으세요.",
  "time-limit": "제한 시간 안에 끝내지 못했습니다. 다시 시도하세요.",
  busy: "서버가 바쁩니다. 잠시 뒤에 다시 시도하세요.",
};

/** @type {(event: SearchEvent, strategy: Strategy) => string} */
function narrateQueue({ word, parent, depth, backward, frontier, priorities }, strategy) {
  if (!parent) return backward ? `목표인 ‘${word}’에서도 탐색을 시작합니다.` : `‘${word}’에서 탐색을 시작합니다.`;
  const found = `‘${parent}’의 이웃인 ‘${word}’입니다.`;
  const priority = priorities[frontier.indexOf(word)];
  if (strategy === "dfs") return `${found} 스택 맨 위에 올립니다.`;
  if (strategy !== "greedy" && strategy !== "astar") return `${found} 큐 맨 뒤에 넣습니다.`;
  if (priority === undefined) return `${found} 힙에 넣습니다.`;
  return strategy === "greedy"
    ? `${found} 목표와 다른 글자 수(${priority})를 우선순위로 삼아 힙에 넣습니다.`
    : `${found} 지금까지 ${depth}단계, 앞으로 적어도 ${priority - depth}단계이므로 합계(${priority})와 함께 힙에 넣습니다.`;
}

/** @type {(event: SearchEvent, strategy: Strategy) => string} */
function narrate(event, strategy) {
  const { word, depth, backward } = event;
  switch (event.event) {
    case "queue":
      return narrateQueue(event, strategy);
    case "prune":
      return `‘${word}’까지 이미 ${depth}단계입니다. 너무 깊으므로 버립니다.`;
    case "retreat":
      return `‘${word}’에서는 더 가 볼 곳이 없습니다. 방문 표시를 지우고 되돌아갑니다.`;
    case "found":
      if (strategy === "bidirectional") return `두 탐색이 ‘${word}’에서 만났습니다.`;
      if (strategy === "dfs" || strategy === "backtrack") return `${depth}단계 만에 ‘${word}’에 닿았습니다. 더 짧은 길을 계속 찾습니다.`;
      return `${depth}단계 만에 목표인 ‘${word}’에 닿았습니다.`;
    default:
      return {
        bfs: `가장 오래 기다린 ‘${word}’ 차례입니다. 꺼내서 이웃을 살핍니다.`,
        bidirectional: `${backward ? "목표" : "시작"} 쪽 큐의 ‘${word}’ 차례입니다. 꺼내서 이웃을 살핍니다.`,
        astar: `합계가 가장 작은 ‘${word}’ 차례입니다. 꺼내서 이웃을 살핍니다.`,
        greedy: `목표에 가장 가까워 보이는 ‘${word}’ 차례입니다. 꺼내서 이웃을 살핍니다.`,
        dfs: `스택 맨 위의 ‘${word}’ 차례입니다. 꺼내서 이웃을 살핍니다.`,
        backtrack: `‘${word}’에 방문 표시를 하고, 표시가 없는 이웃에 차례로 가 봅니다.`,
      }[strategy];
  }
}

/** @type {typeof import("./text-en.js").en} */
export const ko = {
  code: "ko",
  locale: "ko-KR",
  otherCode: "en",

  labels: {
    solve: "풀기",
    play: "놀기",
    learn: "배우기",
    otherLanguage: "English",
    credit: "루이스 캐럴이 1879년에 ‘더블릿’이라는 이름으로 발표한 퍼즐입니다.",

    solveTitle: "한 번에 한 글자씩",
    solveLede: "한 단어에서 다른 단어까지, 실제로 있는 단어만 밟고 가는 가장 짧은 사다리를 찾습니다.",
    from: "시작 단어",
    to: "목표 단어",
    swap: "두 단어 맞바꾸기",
    findLadder: "사다리 찾기",
    rules: "규칙",
    substitute: "한 글자 바꾸기",
    addRemove: "한 글자 넣고 빼기",
    anagram: "순서 바꾸기",
    jamo: "한글을 자모 단위로",
    common: "자주 쓰는 단어만",
    savePicture: "SVG로 저장",

    stepsTaken: "단계",
    par: "최단",
    hintsTaken: "힌트",
    nextWord: "다음 단어",
    addRung: "한 칸 놓기",
    undo: "무르기",
    today: "오늘의 퍼즐",
    fresh: "새 퍼즐",
    share: "링크 복사",

    learnTitle: "두 탐색을 나란히 보기",
    pasteCase: "내 테스트 케이스 붙여 넣기",
    pasteHelp: "프로그래머스, LeetCode 또는 내 코드에서 시작 단어, 목표 단어, 단어 목록을 복사해 오세요.",
    loadCase: "불러오기",
    builtIn: "기본 예제",
    whichCase: "케이스 선택",
    rewind: "처음으로",
    back: "이전 동작",
    forward: "다음 동작",
    finish: "끝으로",
    event: "동작",
    unseen: "아직 못 봄",
    waiting: "대기 중",
    current: "살피는 중",
    done: "다 살핌",
    onLadder: "찾은 사다리",
  },

  trouble: (code, message) => `${troubles[code] ?? "요청이 올바르지 않습니다."} ${message && `(${message})`}`,

  // Solve
  examples: [
    { from: "학교", to: "회사", unit: "jamo" },
    { from: "토끼", to: "시계", unit: "jamo" },
    { from: "전쟁", to: "평화" },
    { from: "바다", to: "하늘" },
    { from: "head", to: "tail" },
  ],
  tryThese: "예시",
  solved: (n) => `${number(n)}단계, 단어 ${number(n + 1)}개`,
  howMany: (count) => (count === 1n ? "가장 짧은 사다리는 이것 하나뿐입니다." : `가장 짧은 사다리 ${number(count)}개 가운데 하나입니다.`),
  pictureCaption: (count) => (count === 1n ? "가장 짧은 사다리" : `가장 짧은 사다리 ${number(count)}개 모두`),
  tooLargeToDraw: "거치는 단어가 너무 많아 그릴 수 없습니다.",
  moves: { add: "한 글자 넣음", remove: "한 글자 뺌", anagram: "글자 순서 바꿈" },
  noLadder: "사다리가 없습니다",
  noAnswer: "제한 시간 안에 찾지 못했습니다",
  reasons: {
    "empty-list": "단어 목록이 비어 있습니다.",
    "length-mismatch": "두 단어의 길이가 다른데, 지금 규칙으로는 길이를 바꿀 수 없습니다.",
    "target-unlisted": "목표 단어는 목록에 있어야 합니다.",
    disconnected: "목록에 있는 단어로는 두 단어를 이을 수 없습니다.",
    constraints: "어느 사다리든 잘 쓰지 않는 단어를 거쳐야 합니다.",
    limit: "탐색이 한도에 걸려 멈췄습니다. 사다리가 있을 수도 있습니다.",
  },
  islands: (from, to, [near, far]) =>
    `자기 자신을 포함해 ‘${from}’에서 닿는 단어는 ${number(near)}개, ‘${to}’에서 닿는 단어는 ${number(far)}개입니다.`,
  unlisted: (word) => `‘${word}’: 목록에 없는 단어입니다.`,
  didYouMean: "비슷한 단어:",
  withoutCommon: (n) => `잘 쓰지 않는 단어도 허용하면 ${n}단계 만에 이어집니다`,
  withAddRemove: (n) => `글자 넣고 빼기를 허용하면 ${n}단계 만에 이어집니다`,

  // Play
  anyPuzzle: "퍼즐",
  dailyPuzzle: "하루 한 퍼즐",
  challenge: (from, to) => `‘${from}’에서 ‘${to}’까지`,
  how: (unit, par) => `${oneUnit(unit)}씩 바꿔 가며 단어를 이으세요. ${par}단계면 풀 수 있습니다.`,
  prompt: (word) => `‘${word}’ 다음에 올 단어를 입력하세요.`,
  refusal: ({ word, fault }, last, unit) =>
    ({
      unlisted: `‘${word}’: 목록에 없는 단어입니다.`,
      "wrong-length": `‘${word}’: ${last.letters.length}글자 단어여야 합니다.`,
      "illegal-move": `‘${word}’: ‘${last.word}’에서 ${oneUnit(unit)}만 바꿔야 합니다.`,
      repeated: `‘${word}’: 이미 쓴 단어입니다.`,
    })[fault],
  takeHint: "힌트",
  revealWord: "단어 보기",
  hintPosition: (position, left) =>
    `${["첫 ", "두 ", "세 ", "네 "][position - 1] ?? position}번째 글자를 바꿔 보세요. 목표까지 ${left}단계 남았습니다.`,
  hintWord: (word) => `다음 단어는 ‘${word}’입니다.`,
  deadEnd: "막다른 길입니다. 이미 쓴 단어를 거치지 않고는 갈 수 없으니 한 칸 무르세요.",
  won: (over) => (over ? `성공! 최단보다 ${over}단계 깁니다` : "완벽합니다! 최단 기록입니다"),
  atPar: (n) => `${n}단계 만에 풀었습니다. 이보다 짧은 사다리는 없습니다.`,
  overPar: (n, shortest) => `${n}단계 만에 풀었습니다. 더 짧은 길: ${shortest}.`,
  seeAll: "가장 짧은 사다리 모두 보기",
  copied: "이 퍼즐의 링크를 복사했습니다. 내 풀이는 들어 있지 않습니다.",
  nothingToPlay: "풀 퍼즐이 없습니다",
  noPuzzle: "이 단어 목록에는 퍼즐이 될 만한 두 단어가 없습니다.",
  unsolvable: (from, to) => `이 단어 목록으로는 ‘${from}’에서 ‘${to}’까지 갈 수 없습니다. 새 퍼즐을 받으세요.`,

  // Learn
  caseSummary: ({ from, to, size, par }) =>
    `단어 ${number(size)}개로 ‘${from}’에서 ‘${to}’까지 가는 ${par === null ? "사다리는 없습니다" : `가장 짧은 사다리는 ${par}단계입니다`}.`,
  trap: "그리디 탐색은 가까워 보이는 단어만 좇다가 먼 길로 돌아갑니다.",
  strategyOn: { left: "첫 번째 탐색 방법", right: "두 번째 탐색 방법" },
  strategies: {
    bfs: { name: "너비 우선 탐색", idea: "가장 오래 기다린 단어부터 꺼냅니다.", holders: ["큐 · 지나온 단계"] },
    bidirectional: {
      name: "양방향 탐색",
      idea: "양 끝에서 퍼져 나가다가 만나면 멈춥니다.",
      holders: ["시작 쪽 큐 · 단계", "목표 쪽 큐 · 단계"],
    },
    astar: { name: "A* 탐색", idea: "지나온 단계와 바꿀 글자 수의 합이 가장 작은 단어부터 꺼냅니다.", holders: ["힙 · 합계"] },
    greedy: { name: "그리디 탐색", idea: "바꿀 글자가 가장 적은 단어부터 꺼냅니다.", holders: ["힙 · 바꿀 글자 수"] },
    dfs: { name: "깊이 우선 탐색", idea: "가장 나중에 넣은 단어부터 꺼내고, 더 짧은 길로만 다시 방문합니다.", holders: ["스택 · 지나온 단계"] },
    backtrack: { name: "백트래킹", idea: "모든 경로를 하나씩 다 가 봅니다.", holders: ["경로 · 지나온 단계"] },
  },
  narrate,
  run: "재생",
  pause: "멈춤",
  empty: "비어 있음",
  andMore: (n) => `외 ${number(n)}개`,
  expanded: (n) => `살핀 단어 ${number(n)}개`,
  shortest: (n) => `${number(n)}단계: 최단`,
  tooLong: (n, over) => `${number(n)}단계: 최단보다 ${number(over)}단계 깁니다`,
  gaveUp: "한도에 걸려 멈춤, 최단인지 알 수 없음",
  traceCut: (n) => `처음 ${number(n)}개 동작만 보여 줍니다. 최종 결과:`,
  abridged: (drawn, size) =>
    `그래프에는 단어 ${number(size)}개 가운데 사다리에 있거나 먼저 닿은 ${drawn}개만 그렸습니다. 탐색에는 모든 단어를 씁니다.`,
  graphName: (from, to) => `${from}에서 ${to}까지의 단어 그래프`,
};
