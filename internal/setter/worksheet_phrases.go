package setter

// phrases is a worksheet's text in one language. Some phrases are formats.
type phrases struct {
	lang, title, chainTitle, name, date string
	goal, eachStep, or                  string
	letter, jamo, addRemove, anagram    string // joined with or, they go into eachStep
	finals, realWords, listWords, spare string
	digraphs, marks, clues, bank        string
	oneStep, steps                      string
	key, keyNote, chainKeyNote          string
	onlyAnswer, answers, seed           string
}

var englishPhrases = phrases{
	lang: "en", title: "Word ladders", chainTitle: "Word chains", name: "Name", date: "Date",
	goal: "Get from the first word to the last.", eachStep: "At each step, %s.", or: ", or ",
	letter: "change one letter", jamo: "change one letter", // the same, in a word without Hangul
	addRemove: "add or remove one letter", anagram: "rearrange the letters",
	realWords: "Every row must be a real word.", listWords: "Every word comes from our word list.", spare: "Some boxes stay empty.",
	digraphs: "These count as one letter, and share a box: %s.", marks: "A dot marks the box that changes.",
	clues: "The clues will help you.", bank: "Word bank",
	oneStep: "1 step", steps: "%d steps",
	key: "Answers", keyNote: "No ladder in the word list is shorter than these. Any other that keeps the rules is right too.",
	chainKeyNote: "Any other answer that fills the rows and keeps the rules is right too.",
	onlyAnswer:   "the only shortest", answers: "one of %s shortest", seed: "Seed %d",
}

var koreanPhrases = phrases{
	lang: "ko", title: "낱말 사다리", chainTitle: "낱말 사슬", name: "이름", date: "날짜",
	goal: "첫 낱말에서 마지막 낱말까지 가 보세요.", eachStep: "한 단계마다 %s세요.", or: "거나, ",
	letter: "한 글자를 바꾸", jamo: "첫소리·모음·받침 가운데 하나를 바꾸", finals: "받침은 넣거나 빼도 됩니다.",
	addRemove: "한 글자를 넣거나 빼", anagram: "글자 순서를 바꾸",
	realWords: "모든 줄은 사전에 있는 낱말이어야 합니다.", listWords: "낱말은 모두 우리 낱말 목록에 있습니다.", spare: "빈칸이 남을 수도 있습니다.",
	digraphs: "다음은 한 글자로 보고 한 칸에 씁니다: %s.", marks: "점이 찍힌 칸의 글자가 바뀝니다.",
	clues: "도움말을 읽고 낱말을 찾아보세요.", bank: "보기",
	oneStep: "1단계", steps: "%d단계",
	key: "정답", keyNote: "낱말 목록 안에서는 이보다 짧은 사다리가 없습니다. 규칙에 맞으면 다른 답도 정답입니다.",
	chainKeyNote: "줄을 모두 채우고 규칙에 맞으면 다른 답도 정답입니다.",
	onlyAnswer:   "유일한 최단 답", answers: "최단 답 %s개 중 하나", seed: "시드 %d",
}

func pick(condition bool, ifTrue, ifFalse string) string {
	if condition {
		return ifTrue
	}
	return ifFalse
}
