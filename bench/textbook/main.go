// Command textbook is the two baselines, as a good programmer would first write them.
//
//	textbook search LIST FROM TO   print a shortest ladder
//	textbook pairs LIST PAIRS      the same for each line of PAIRS, all of one length
//	textbook build LIST            index the whole list, and print its number of edges
package main

import (
	"bufio"
	"fmt"
	"log"
	"os"
	"strings"
	"unicode/utf8"
)

func main() {
	log.SetFlags(0)
	switch args := os.Args[1:]; {
	case len(args) == 4 && args[0] == "search":
		answer(args[1], args[2:])
	case len(args) == 3 && args[0] == "pairs":
		text, err := os.ReadFile(args[2])
		if err != nil {
			log.Fatal(err)
		}
		answer(args[1], strings.Fields(string(text)))
	case len(args) == 2 && args[0] == "build":
		fmt.Println(build(args[1]))
	default:
		log.Fatal("usage: textbook search LIST FROM TO | pairs LIST PAIRS | build LIST")
	}
}

func answer(path string, ends []string) {
	list := load(path, utf8.RuneCountInString(ends[0]))
	for i := 0; i+1 < len(ends); i += 2 {
		fmt.Println(strings.Join(list.search(ends[i], ends[i+1]), " "))
	}
}

func eachLine(path string, use func(line []byte)) {
	file, err := os.Open(path)
	if err != nil {
		log.Fatal(err)
	}
	lines := bufio.NewScanner(file)
	lines.Buffer(make([]byte, 1<<16), 1<<16)
	for lines.Scan() {
		use(lines.Bytes())
	}
	if err := lines.Err(); err != nil {
		log.Fatal(err)
	}
}
