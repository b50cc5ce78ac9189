package server

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/doublets/doublets/internal/api"
	"github.com/doublets/doublets/internal/op"
	"github.com/doublets/doublets/internal/page"
)

// asset returns the embedded file that a path names.
func (s *Server) asset(urlPath string) (op.Document, error) {
	name := cmp.Or(strings.TrimPrefix(urlPath, "/"), "index.html")
	body, err := fs.ReadFile(page.Files(), name)
	if name == "api/v1/openapi.yaml" {
		body = s.openAPI()
	} else if err != nil {
		return op.Document{}, api.Refusef(api.NotFound, "there is nothing at %.80q: the page is at /, and /api/v1/openapi.yaml lists the routes", urlPath)
	}
	// Package mime would ask the system, whose tables can be wrong or missing.
	mediaTypes := map[string]string{
		".css": "text/css", ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".yaml": "text/yaml",
	}
	return op.Document{MediaType: mediaTypes[path.Ext(name)] + "; charset=utf-8", Body: body}, nil
}

// openAPIOutline lacks the parameters of the routes, so that their tables are the only place that names them.
//
//go:embed openapi.yaml
var openAPIOutline string

// openAPI returns the outline with each route's parameters. They are written as JSON, which is YAML too.
func (s *Server) openAPI() []byte {
	var doc []byte
	for line := range strings.Lines(openAPIOutline) {
		doc = append(doc, line...)
		if name, found := strings.CutPrefix(strings.TrimSpace(line), "operationId: "); found {
			doc = append(doc, "      parameters:\n"...)
			for _, p := range s.router.Routes["/api/v1/"+name].Params() {
				described, _ := json.Marshal(describe(p)) // Strings and numbers always encode.
				doc = fmt.Appendf(doc, "        - %s\n", described)
			}
		}
	}
	return doc
}

type parameter struct {
	Name        string         `json:"name"`
	In          string         `json:"in"`
	Required    bool           `json:"required,omitempty"`
	Description string         `json:"description"`
	Schema      map[string]any `json:"schema"`
}

func describe(p op.Param) parameter {
	schema := map[string]any{"type": "string"}
	switch {
	case p.Bounds != nil:
		if schema["type"], schema["minimum"] = "integer", p.Bounds.Low; p.Bounds.High > 0 {
			schema["maximum"] = p.Bounds.High
		}
	case p.Type == "bool":
		schema["type"] = "boolean"
	case p.Name == "seed":
		schema["type"], schema["minimum"] = "integer", 0
	case p.Choices != nil:
		schema["enum"] = p.Choices
	case p.Repeatable && p.Examples == nil:
		schema = map[string]any{"type": "array", "items": schema}
	}
	if p.Default != "" {
		schema["default"] = p.Default
	}
	return parameter{p.Name, "query", p.Operand, strings.ReplaceAll(p.Usage, "`", ""), schema}
}
