module github.com/doublets/doublets/bench

go 1.26.0

require github.com/doublets/doublets v0.0.0

require (
	github.com/clipperhouse/uax29/v2 v2.7.0 // indirect
	golang.org/x/text v0.44.0 // indirect
)

replace github.com/doublets/doublets => ../
