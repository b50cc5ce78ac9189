package server

import (
	"cmp"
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
