package web

import (
	"embed"
	"path"
	"strings"
)

//go:embed openapi.yaml page
var assets embed.FS

// asset returns the embedded file that a path names.
func asset(urlPath string) (document, error) {
	var name string
	switch rest, underUI := strings.CutPrefix(urlPath, "/ui/"); {
	case urlPath == "/":
		name = "page/index.html"
	case urlPath == "/api/v1/openapi.yaml":
		name = "openapi.yaml"
	case underUI && rest != "index.html":
		name = "page/" + rest
	}
	body, err := assets.ReadFile(name)
	if err != nil {
		return document{}, refusef(notFound, "there is nothing at %.80q: the page is at /, and /api/v1/openapi.yaml lists the routes", urlPath)
	}
	// Package mime would ask the system, whose tables can be wrong or missing.
	mediaTypes := map[string]string{
		".css": "text/css", ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".yaml": "text/yaml",
	}
	return document{mediaType: mediaTypes[path.Ext(name)] + "; charset=utf-8", body: body}, nil
}
