package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strings"
)

// A schema is what package message declares. Types are kept as Go spells them.
type schema struct {
	structs  []structType
	enums    []enum
	commands []command
}

type structType struct {
	name, doc string
	fields    []field
	isEvent   bool
}

type field struct{ name, doc, typ string }

type enum struct {
	name, doc string
	values    []string // quoted
}

type command struct {
	handler, name, doc string
	params             []field
	result             string // "" if there is none
	fails, deferred    bool
}

// declarations are the files that are read, each after those whose types it uses.
var declarations = []string{"values.go", "versus.go", "room.go", "progress.go", "games.go", "skin.go", "events.go", "commands.go"}

func readSchema(dir string) (*schema, error) {
	s := new(schema)
	for _, name := range declarations {
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(dir, name), nil, parser.ParseComments)
		if err != nil {
			return nil, err
		}
		for _, decl := range file.Decls {
			if decl, ok := decl.(*ast.GenDecl); ok {
				for _, spec := range decl.Specs {
					s.add(name, decl.Doc.Text(), spec)
				}
			}
		}
	}
	return s, nil
}

func (s *schema) add(file, doc string, spec ast.Spec) {
	switch spec := spec.(type) {
	case *ast.ValueSpec:
		e := s.enum(types.ExprString(spec.Type))
		e.values = append(e.values, types.ExprString(spec.Values[0]))
	case *ast.TypeSpec:
		switch typ := spec.Type.(type) {
		case *ast.Ident:
			s.enums = append(s.enums, enum{name: spec.Name.Name, doc: doc})
		case *ast.InterfaceType:
			for _, method := range typ.Methods.List {
				s.commands = append(s.commands, readCommand(spec.Name.Name, method))
			}
		case *ast.StructType:
			if file != "commands.go" {
				s.structs = append(s.structs, structType{spec.Name.Name, doc, readFields(typ.Fields), file == "events.go"})
			}
		}
	}
}

func (s *schema) enum(name string) *enum {
	if i := slices.IndexFunc(s.enums, func(e enum) bool { return e.name == name }); i >= 0 {
		return &s.enums[i]
	}
	return nil
}

func readFields(list *ast.FieldList) (fields []field) {
	if list == nil {
		return nil
	}
	for _, f := range list.List {
		names := f.Names
		if names == nil {
			names = []*ast.Ident{{}}
		}
		for _, name := range names {
			fields = append(fields, field{name.Name, f.Doc.Text(), types.ExprString(f.Type)})
		}
	}
	return fields
}

func readCommand(handler string, method *ast.Field) command {
	signature := method.Type.(*ast.FuncType)
	c := command{handler: handler, name: method.Names[0].Name, doc: method.Doc.Text(), params: readFields(signature.Params)}
	results := signature.Results
	if params := signature.Params.List; len(params) > 0 {
		if done, ok := params[len(params)-1].Type.(*ast.FuncType); ok {
			c.deferred, c.params, results = true, c.params[:len(c.params)-1], done.Params
		}
	}
	for _, result := range readFields(results) {
		if result.typ == "error" {
			c.fails = true
		} else {
			c.result = result.typ
		}
	}
	return c
}

// optionalOf returns T of Optional[T].
func optionalOf(typ string) (string, bool) {
	inner, ok := strings.CutPrefix(typ, "Optional[")
	return strings.TrimSuffix(inner, "]"), ok
}

// listOf returns T of []T or [N]T.
func listOf(typ string) (string, bool) {
	_, inner, _ := strings.Cut(typ, "]")
	return inner, strings.HasPrefix(typ, "[")
}

// jsonName is a Go name as JSON and TypeScript spell it.
func jsonName(name string) string {
	if name == strings.ToUpper(name) {
		return strings.ToLower(name)
	}
	return strings.ToLower(name[:1]) + name[1:]
}
