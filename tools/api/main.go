// Command api holds the public packages to api/go.txt, which has a line for each
// thing that a program can rely on. A missing line is an incompatible change.
// Run it from the repository's root:
//
//	go run -C tools ./api       check
//	go run -C tools ./api -add  also record what is new; nothing is ever taken out
package main

import (
	"flag"
	"fmt"
	"go/types"
	"log"
	"os"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

const recordPath = "../api/go.txt"

func main() {
	log.SetFlags(0)
	add := flag.Bool("add", false, "record the features that are new")
	flag.Parse()
	record, err := os.ReadFile(recordPath)
	if err != nil {
		log.Fatal(err)
	}
	offered, err := features("..")
	if err != nil {
		log.Fatal(err)
	}
	promised := strings.FieldsFunc(string(record), func(r rune) bool { return r == '\n' })
	if gone := without(promised, offered); len(gone) > 0 {
		log.Fatalf("incompatible change; these were promised:\n%s", strings.Join(gone, "\n"))
	}
	switch added := without(offered, promised); {
	case len(added) == 0:
	case !*add:
		log.Fatalf("to promise these for good, run again with -add:\n%s", strings.Join(added, "\n"))
	default:
		if err := os.WriteFile(recordPath, []byte(strings.Join(offered, "\n")+"\n"), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

func without(lines, others []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(others, line) })
}

// features describes, in order, all that the module in a folder exports.
func features(folder string) (lines []string, err error) {
	loaded, err := packages.Load(&packages.Config{Dir: folder, Mode: packages.NeedName | packages.NeedTypes}, "./...")
	if err != nil {
		return nil, err
	}
	for _, p := range loaded {
		if len(p.Errors) > 0 {
			return nil, p.Errors[0]
		}
		if p.Name == "main" || strings.Contains(p.PkgPath, "/internal/") {
			continue
		}
		for _, name := range p.Types.Scope().Names() {
			for _, line := range describe(p.Types.Scope().Lookup(name)) {
				lines = append(lines, p.PkgPath[strings.LastIndex(p.PkgPath, "doublets"):]+": "+line)
			}
		}
	}
	slices.Sort(lines)
	return lines, nil
}

func describe(object types.Object) []string {
	if !object.Exported() {
		return nil
	}
	switch o := object.(type) {
	case *types.Const:
		return []string{fmt.Sprintf("const %s %s = %s", o.Name(), spell(o.Type()), o.Val().ExactString())}
	case *types.Func:
		return []string{"func " + o.Name() + strings.TrimPrefix(spell(o.Type()), "func")}
	case *types.TypeName:
		return describeType(o)
	}
	return []string{"var " + object.Name() + " " + spell(object.Type())}
}

func describeType(o *types.TypeName) (lines []string) {
	head := "type " + o.Name() + " "
	if fields, ok := o.Type().Underlying().(*types.Struct); !ok {
		lines = append(lines, head+spell(o.Type().Underlying()))
	} else {
		lines = append(lines, head+"struct")
		if types.Comparable(fields) {
			lines = append(lines, head+"is comparable")
		}
		for field := range fields.Fields() {
			if field.Exported() && field.Embedded() {
				lines = append(lines, head+"embeds "+spell(field.Type()))
			} else if field.Exported() {
				lines = append(lines, head+"has "+field.Name()+" "+spell(field.Type()))
			}
		}
	}
	for selection := range types.NewMethodSet(types.NewPointer(o.Type())).Methods() {
		if method := selection.Obj().(*types.Func); method.Exported() {
			lines = append(lines, fmt.Sprintf("method (%s) %s%s",
				spell(method.Signature().Recv().Type()), method.Name(), strings.TrimPrefix(spell(method.Type()), "func")))
		}
	}
	return lines
}

// spell writes a type without the names of parameters, which are free to change.
func spell(t types.Type) string { return types.TypeString(unnamed(t), (*types.Package).Name) }

func unnamed(t types.Type) types.Type {
	signature, ok := t.(*types.Signature)
	if !ok {
		return t
	}
	strip := func(tuple *types.Tuple) *types.Tuple {
		var vars []*types.Var
		for v := range tuple.Variables() {
			vars = append(vars, types.NewParam(0, nil, "", unnamed(v.Type())))
		}
		return types.NewTuple(vars...)
	}
	return types.NewSignatureType(nil, nil, nil, strip(signature.Params()), strip(signature.Results()), signature.Variadic())
}
