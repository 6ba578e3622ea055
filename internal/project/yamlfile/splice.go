package yamlfile

import (
	"strings"

	"go.yaml.in/yaml/v3"
)

// splice rewrites as little of a written list or mapping as makes it read as wanted. They differ only along the path.
func (s source) splice(written, wanted *yaml.Node, path []any) (string, bool) {
	if len(path) == 0 || len(written.Content) == 0 {
		return "", false
	}
	i, err := indexOf(written, path[0])
	switch {
	case err != nil || len(wanted.Content) == 0:
		return "", false
	case i < 0:
		return s.add(written, wanted)
	case len(wanted.Content) < len(written.Content):
		return s.remove(written, i)
	}
	old, fresh := written.Content[i], wanted.Content[i]
	if text, ok := s.splice(old, fresh, path[1:]); ok {
		return text, true
	}
	if isFlow(written) {
		if holdsMapping(fresh) && s.onOneLine(written) { // the owner spreads it over lines
			return "", false
		}
		return s.replace(s.start(old), s.end(old), flow(fresh))
	}
	if text, fits := oneLine(fresh, 0); fits && !isBlock(old) && !isNull(old) {
		return s.replace(s.start(old), s.end(old), text)
	}
	from, to := s.lead(written, i)
	if written.Kind == yaml.MappingNode {
		return s.replace(to, max(to, s.end(old)), afterKey(fresh, s.column(from)))
	}
	return s.replace(to, max(to, s.end(old)), afterDash(fresh, s.column(from)))
}

func (s source) onOneLine(n *yaml.Node) bool { return s.end(n) <= s.lineEnd(s.start(n)) }

// add writes the last entry or item of wanted.
func (s source) add(written, wanted *yaml.Node) (string, bool) {
	last := len(written.Content) - 1
	added := &yaml.Node{Kind: wanted.Kind, Content: wanted.Content[last+1:]}
	end := s.end(written.Content[last])
	if isFlow(written) {
		if _, fits := oneLine(wanted, 0); !fits && s.onOneLine(written) {
			return "", false
		}
		text := flow(added)
		return s.replace(end, end, ", "+text[1:len(text)-1])
	}
	from, _ := s.lead(written, last)
	indent := s.column(from)
	text := newLine(indent) + block(added, indent)
	if comment := added.Content[len(added.Content)-1].HeadComment; comment != "" {
		text = "\n" + newLine(indent) + "# " + comment + text
	}
	return s.replace(s.lineEnd(end), s.lineEnd(end), text)
}

// insert writes an item, or a key and its value, where a child begins.
func (s source) insert(written *yaml.Node, at int, nodes []*yaml.Node) (string, bool) {
	added := &yaml.Node{Kind: written.Kind, Content: nodes}
	if isFlow(written) {
		text, from := flow(added), s.start(written.Content[at])
		return s.replace(from, from, text[1:len(text)-1]+", ")
	}
	from, _ := s.lead(written, at+len(nodes)-1)
	return s.replace(from, from, block(added, s.column(from))+newLine(s.column(from)))
}

// remove leaves the comments above a child, as they may be about its neighbours too.
func (s source) remove(written *yaml.Node, i int) (string, bool) {
	stride := 1
	if written.Kind == yaml.MappingNode {
		stride = 2
	}
	end, isLast := s.end(written.Content[i]), i == len(written.Content)-1
	switch {
	case isFlow(written) && isLast:
		return s.replace(s.end(written.Content[i-stride]), end, "")
	case isFlow(written):
		return s.replace(s.start(written.Content[i+1-stride]), s.start(written.Content[i+1]), "")
	}
	from, _ := s.lead(written, i)
	if start := s.lineStart(from); strings.TrimSpace(s.text[start:from]) == "" {
		end = s.lineEnd(end) + 1
		if strings.HasSuffix(s.text[:start], "\n\n") && strings.HasPrefix(s.text[min(end, len(s.text)):], "\n") {
			end++
		}
		return s.replace(start, end, "")
	}
	if isLast {
		return "", false
	}
	next, _ := s.lead(written, i+stride) // it moves up beside the dash
	return s.replace(from, next, "")
}
