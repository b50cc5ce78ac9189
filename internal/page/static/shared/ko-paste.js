// Why a pasted test case could not be read, in Korean, by the codes of internal/judge/paste.

const example = '"hit", "cog", ["hot", "dot", "dog", "cog"]';
const copyAgain = "붙여 넣다가 잘렸다면 다시 복사하세요.";

/** @type {(text: string) => string} */
const quoted = (text) => `‘${[...text].slice(0, 40).join("")}’`;

/** @type {Record<string, (...values: string[]) => string>} */
const sentences = {
  "no-case": () => `테스트 케이스를 찾지 못했습니다. 시작 단어, 목표 단어, 단어 목록을 함께 넣으세요. 예: ${example}`,
  "paste-too-large": (limit) => `한 번에 ${limit} MiB까지만 읽을 수 있습니다. 케이스를 나누어 붙여 넣으세요.`,
  "not-text": (point) => `글자가 아닌 것(${point})이 들어 있습니다. 케이스를 UTF-8로 저장하세요.`,
  "too-deep": (limit) => `괄호가 ${limit}겹보다 깊습니다. 케이스만 붙여 넣으세요.`,
  "unclosed-quote": () => `따옴표가 닫히지 않았습니다. ${copyAgain}`,
  "unclosed-comment": () => "주석이 닫히지 않았습니다. ‘*/’까지 다시 복사하세요.",
  "unclosed-bracket": (open, close) => `여는 괄호 ‘${open}’의 짝이 없습니다. ‘${close}’까지 다시 복사하세요.`,
  "unopened-bracket": (close) => `닫는 괄호 ‘${close}’의 짝이 없습니다. 앞부분이 잘렸다면 케이스 전체를 붙여 넣으세요.`,
  "wrong-bracket": (found, open, line, column, needed) =>
    `‘${found}’ 괄호는 ${line}번째 줄 ${column}번째 칸의 ‘${open}’ 괄호와 짝이 맞지 않습니다. ‘${needed}’ 괄호로 고치거나 케이스를 다시 복사하세요.`,
  "not-one-word": (text) => `${quoted(text)}: 한 단어가 아닙니다. 따옴표 안에는 단어를 하나씩만 넣으세요.`,
  "no-ends": () => `단어 목록만 있고 시작 단어와 목표 단어가 없습니다. 셋을 모두 넣으세요. 예: ${example}`,
  "incomplete-case": (text) => `${quoted(text)}: 온전한 케이스의 일부가 아닙니다. ${copyAgain} 예: ${example}`,
  "no-list": (from, to) => `${quoted(from)}, ${quoted(to)} 뒤에 단어 목록이 없습니다. ${copyAgain} 빈 목록은 []로 씁니다.`,
  "bad-arguments": (name) => `${quoted(name)}에는 단어 두 개와 목록이 필요합니다. 직접 적거나 위에서 선언하세요. 예: ${example}`,
  "shortened-list": () => "목록이 여기서 생략되었습니다. 단어를 모두 붙여 넣으세요.",
  "stray-in-list": (text) => `${quoted(text)}: 목록에 들어갈 수 없습니다. 단어마다 따옴표를 치고 쉼표로 나누세요.`,
  "missing-comma": (text) => `${quoted(text)} 앞에 쉼표가 빠졌습니다.`,
  "no-value": (name) => `${quoted(name)}에 값이 없습니다. ${copyAgain}`,
  "computed-value": () => `코드로 계산하는 값인데, 코드는 실행하지 않습니다. 단어를 직접 적으세요. 예: ${example}`,
  "list-cut-off": (word) => `목록이 ${quoted(word)}에서 끊겼습니다. 다시 복사하거나 목록을 대괄호로 감싸세요.`,
  "unexpected-symbol": (symbol) =>
    `따옴표 없는 단어 사이에 ${quoted(symbol)} 기호가 있습니다. 단어는 따옴표로, 목록은 대괄호로 감싸세요. 예: ${example}`,
  "wrong-count": (said, found) => `단어가 ${said}개라고 적혀 있지만 ${found}개가 이어집니다. 모두 붙여 넣거나 숫자를 지우세요.`,
  "unnamed-list": () => `시작 단어와 목표 단어에는 변수 이름이 있는데 이 목록에는 없습니다. ${copyAgain}`,
  "lengths-differ": (a, b) =>
    `${quoted(a)}, ${quoted(b)}의 길이가 다릅니다. 잘린 것이 아니라면 목록을 대괄호로 감싸세요. 예: ${example}`,
};

/** @type {import("./errors.js").Translations} */
export const pasteErrors = Object.fromEntries(
  Object.entries(sentences).map(([code, sentence]) => [
    code,
    ({ values, details: { line, column } }) => `${line ? `${line}번째 줄 ${column}번째 칸: ` : ""}${sentence(...values)}`,
  ]),
);
