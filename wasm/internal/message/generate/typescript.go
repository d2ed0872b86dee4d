package main

import (
	"fmt"
	"strings"
)

func typeScript(s *schema) []byte {
	var b strings.Builder
	b.WriteString(header)
	for _, e := range s.enums {
		fmt.Fprintf(&b, "%sexport type %s = %s;\n\n", comment("", e.doc), e.name, strings.Join(e.values, " | "))
	}
	var events []string
	for _, st := range s.structs {
		fmt.Fprintf(&b, "%sexport interface %s {\n", comment("", st.doc), st.name)
		if st.isEvent {
			fmt.Fprintf(&b, "\ttype: %q;\n", jsonName(st.name))
			events = append(events, st.name)
		}
		for _, f := range st.fields {
			fmt.Fprintf(&b, "%s\t%s: %s;\n", comment("\t", f.doc), jsonName(f.name), typeScriptType(f.typ))
		}
		b.WriteString("}\n\n")
	}
	fmt.Fprintf(&b, "/** All that the module sends unasked. */\nexport type Message = %s;\n\n", strings.Join(events, " | "))

	b.WriteString("/** All that the module can be asked. A refusal is thrown, or rejects the promise. */\nexport interface Commands {\n")
	for _, c := range s.commands {
		var params []string
		for _, p := range c.params {
			params = append(params, p.name+": "+typeScriptType(p.typ))
		}
		result := typeScriptType(c.result)
		if c.deferred {
			result = "Promise<" + result + ">"
		}
		fmt.Fprintf(&b, "%s\t%s(%s): %s;\n", comment("\t", c.doc), jsonName(c.name), strings.Join(params, ", "), result)
	}
	b.WriteString("}\n\n/** Whether each command is answered later. */\nexport const deferred: Record<keyof Commands, boolean> = {\n")
	for _, c := range s.commands {
		fmt.Fprintf(&b, "\t%s: %t,\n", jsonName(c.name), c.deferred)
	}
	b.WriteString("};\n")
	return []byte(b.String())
}

func comment(indent, doc string) string {
	if doc == "" {
		return ""
	}
	return indent + "/** " + strings.Join(strings.Fields(doc), " ") + " */\n"
}

var typeScriptTypes = map[string]string{
	"": "void", "bool": "boolean", "int": "number", "uint32": "number", "int64": "number", "float32": "number",
	"any": "unknown", "JSON": "unknown", "map[string]any": "Record<string, unknown>",
}

func typeScriptType(typ string) string {
	if known, ok := typeScriptTypes[typ]; ok {
		return known
	}
	if inner, ok := optionalOf(typ); ok {
		return typeScriptType(inner) + " | null"
	}
	if inner, ok := listOf(typ); ok {
		return "Array<" + typeScriptType(inner) + ">"
	}
	return typ
}
