package export

import "understudy/engines/internal/gdextension"

// NativeEdition is in the names of the libraries that suit these nodes.
func (s *sheet) NativeEdition() (string, error) { return gdextension.Edition() }

// installNative gives the nodes of a Godot 4 game the C runtime, if it can be had.
func (p *plan) installNative() error {
	if !p.writes(godot4Nodes+"internal/library.gd") || godotGameAbove(string(p.folder)).major != 4 {
		return nil
	}
	return gdextension.Install(p.folder, godot4Nodes+"native")
}
