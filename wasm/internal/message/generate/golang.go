package main

import (
	"fmt"
	"go/format"
	"slices"
	"strings"
)

// goWriter collects Go code, and the structs that it has needed to read or write.
type goWriter struct {
	strings.Builder
	*schema

	read, written map[string]bool
}

func (g *goWriter) line(format string, args ...any) { fmt.Fprintf(g, format+"\n", args...) }

func goCode(s *schema) ([]byte, error) {
	g := &goWriter{schema: s, read: map[string]bool{}, written: map[string]bool{}}
	g.line(header + "package message\n\nimport \"github.com/accrete-game/accrete/game/jsonlite\"\n")
	g.line("func (h *Handlers) dispatch(c *call) (known bool) {\nswitch c.name {")
	for _, c := range s.commands {
		g.command(c)
	}
	g.line("default:\nreturn false\n}\nreturn true\n}")
	for _, st := range s.structs {
		if st.isEvent {
			g.line("\n// %[1]s sends a %[1]s.\nfunc (o *Outbox) %[1]s(m %[1]s) {\nw := o.begin(%[2]q)", st.name, jsonName(st.name))
			g.members(st)
		}
	}
	// A struct is declared before those that it is made of, so one pass meets them all.
	for _, st := range s.structs {
		if g.written[st.name] {
			g.line("\nfunc (m *%s) write(w *jsonlite.Writer) {\nw.Open('{')", st.name)
			g.members(st)
		}
		if g.read[st.name] {
			g.reader(st)
		}
	}
	return format.Source([]byte(g.String()))
}

func (g *goWriter) members(st structType) {
	for _, f := range st.fields {
		if put, ok := putters[f.typ]; ok {
			g.line("%s(w, %q, m.%s)", put, jsonName(f.name), f.name)
		} else {
			g.line("w.Key(%q)\n%s", jsonName(f.name), g.writing("m."+f.name, f.typ))
		}
	}
	g.line("w.Close('}')\n}")
}

func (g *goWriter) reader(st structType) {
	var keys []string
	for _, f := range st.fields {
		keys = append(keys, fmt.Sprintf("%q", jsonName(f.name)))
	}
	g.line("\nfunc read%[1]s(v jsonlite.Value) (m %[1]s) {\nv.Object(%[2]s)", st.name, strings.Join(keys, ", "))
	for i, f := range st.fields {
		g.line("m.%s = %s", f.name, g.reading("v.Key("+keys[i]+")", f.typ))
	}
	g.line("return m\n}")
}

func (g *goWriter) command(c command) {
	g.line("case %q:", jsonName(c.name))
	var args []string
	for i, p := range c.params {
		if slices.Contains([]string{"bool", "string", "int", "any"}, p.typ) {
			g.line("%[1]s := c.%[2]s(%[3]d, %[1]q)", p.name, p.typ, i)
		} else {
			g.line("%s := %s", p.name, g.reading(fmt.Sprintf("c.arg(%d, %q)", i, p.name), p.typ))
		}
		args = append(args, p.name)
	}
	g.line("if c.accepts(%d) {", len(args))
	var write string
	if c.result != "" {
		write = "w != nil {\n" + g.writing("value", c.result) + "\nc.end()\n}"
	}
	switch {
	case c.deferred && c.result == "":
		args = append(args, "c.finish")
	case c.deferred:
		args = append(args, "func(value "+c.result+", err error) {\nif w := c.reply(err); "+write+"\n}")
	}
	switch call := "h." + c.handler + "." + c.name + "(" + strings.Join(args, ", ") + ")"; {
	case c.deferred:
		g.line("%s", call)
	case c.result != "" && c.fails:
		g.line("value, err := %s\nif w := c.reply(err); %s", call, write)
	case c.result != "":
		g.line("value := %s\nif w := c.reply(nil); %s", call, write)
	case c.fails:
		g.line("c.finish(%s)", call)
	default:
		g.line("%s\nc.finish(nil)", call)
	}
	g.line("}")
}

// putters write a member of a common type in one call, which is half the code of two.
var putters = map[string]string{
	"bool": "putBool", "string": "putString", "int": "putInt", "float32": "putFloat", "Optional[int]": "putCount",
}

var writers = map[string]string{
	"bool": "w.Bool(%s)", "string": "w.String(%s)", "float32": "w.Float32(%s)",
	"int": "w.Int(int64(%s))", "uint32": "w.Int(int64(%s))", "int64": "w.Int(%s)",
	"JSON": "w.Raw(string(%s))", "map[string]any": "w.Any(%s)",
}

// writing returns statements that write an expression.
func (g *goWriter) writing(expr, typ string) string {
	if format, ok := writers[typ]; ok {
		return fmt.Sprintf(format, expr)
	}
	if inner, ok := optionalOf(typ); ok {
		return "if " + expr + ".Present {\n" + g.writing(expr+".Value", inner) + "\n} else {\nw.Null()\n}"
	}
	if inner, ok := listOf(typ); ok {
		return "w.Open('[')\nfor i := range " + expr + " {\n" + g.writing(expr+"[i]", inner) + "\n}\nw.Close(']')"
	}
	if g.enum(typ) != nil {
		return "w.String(string(" + expr + "))"
	}
	g.written[typ] = true
	return expr + ".write(w)"
}

var readers = map[string]string{
	"bool": "%s.Bool()", "string": "%s.Text()", "int": "readInt(%s)", "any": "%s.Any()",
	"map[string]any": "%s.Others()",
}

// reading returns an expression that reads a jsonlite.Value.
func (g *goWriter) reading(value, typ string) string {
	if format, ok := readers[typ]; ok {
		return fmt.Sprintf(format, value)
	}
	if inner, ok := listOf(typ); ok {
		g.read[inner] = true
		return "readList(" + value + ", read" + inner + ")"
	}
	g.read[typ] = true
	return "read" + typ + "(" + value + ")"
}
