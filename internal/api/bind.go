package api

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/doublets/doublets/internal/lists"
	"github.com/doublets/doublets/internal/msg"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/wordlist"
)

// bind reads a query into a request's parameters. It reports an unknown one first.
func bind(query string, params []op.Param) error {
	if len(query) > MaxQueryBytes {
		return msg.New("query-too-large", "the query has %d bytes, and the limit is %d: send fewer words", len(query), MaxQueryBytes).Of(QueryTooLarge)
	}
	values, err := url.ParseQuery(query)
	if err != nil {
		return Refusef(BadParameter, "the query is ill-formed (%v): percent-encode its values", err.Error())
	}
	known := namesOf(params)
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if !slices.Contains(known, name) {
			return refuseUnknown(name, known).About(name)
		}
	}
	for _, p := range params {
		if refusal := set(p, values[p.Name]); refusal != nil {
			return refusal.About(p.Name)
		}
	}
	return nil
}

func namesOf(params []op.Param) (names []string) {
	for _, p := range params {
		names = append(names, p.Name)
	}
	return names
}

func refuseUnknown(name string, known []string) *msg.Message {
	aboutFiles := append(namesOf(lists.ReadParams(new(wordlist.Options))), "words", "block", "common-words")
	if slices.Contains(aboutFiles, name) {
		return Refusef(UnknownParameter, "%s is about list files, which no request can read: give --%[1]s to doublets serve", name)
	}
	slices.Sort(known)
	return Refusef(UnknownParameter, "unknown parameter %.40q; this route takes: %s", name, strings.Join(known, ", "))
}

func set(p op.Param, values []string) *msg.Message {
	switch {
	case len(values) == 0 && p.Operand:
		return Refusef(BadParameter, "%s is missing: add %[1]s=… to the query", p.Name)
	case len(values) > 1 && !p.Repeatable:
		return Refusef(BadParameter, "%s is given %d times: give it once", p.Name, len(values))
	}
	for _, text := range values {
		if _, isRange := p.Value.(interface{ Allows(int) bool }); isRange && strings.HasSuffix(text, " ") {
			text += "+" // In a query, the + of 8+ stands for a space.
		}
		if err := p.Value.Set(text); err != nil {
			return Refusef(BadParameter, "%s cannot be %.40q: %.200s", p.Name, text, msg.Terminal(err))
		}
	}
	return nil
}
