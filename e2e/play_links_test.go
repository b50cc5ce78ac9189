package e2e

import "testing"

func TestPageShowsOnlyWhatIsSoOfAGame(t *testing.T) {
	forEachTarget(t, func(t *testing.T, on target) {
		p := openOnAFriday(t, on)
		p.visit("#play?from=cat&to=dog&day=2026-12-25")
		p.run("another-pair", func(p *tab) { p.seeOnly("#occasion", "A puzzle") })
		p.run("before-its-day", func(p *tab) {
			p.follow("#play?day=2026-12-26")
			p.settle()
			p.seeOnly("#occasion", "A puzzle")
		})
		p.run("old-link", func(p *tab) {
			p.follow("#play?from=cold&to=warm&rung=cord&rung=card&rung=ward&rung=warm")
			p.seeOnly(played, "cold cord card ward warm")
			p.follow("#play?from=cold&to=warm")
			p.settle()
			p.seeOnly(played, "cold")
		})
		p.run("back", func(p *tab) {
			p.follow("#play?from=head&to=tail")
			p.seeOnly(played, "head")
			p.playWords("heal teal")
			p.follow("#play?from=cat&to=pig")
			p.seeOnly(played, "cat")
			p.follow("#play?from=head&to=tail")
			p.seeOnly(played, "head heal teal")
			p.click("#undo")
			p.seeOnly(played, "head heal")
			p.travel("Back")
			p.seeOnly(played, "cat")
			p.travel("Back")
			p.settle()
			p.seeOnly(played, "head heal")
		})
	})
}
