package project

import "understudy/scene"

// UnplayedLessons lists the takes that teach a kind with no behaviour, or one that the project lacks.
func (p *Project) UnplayedLessons() (byKind map[string][]*scene.Take, err error) {
	byFile, err := p.readTakes()
	if err != nil {
		return nil, err
	}
	var takes []*scene.Take
	for _, file := range sortedKeys(byFile) {
		takes = append(takes, byFile[file])
	}
	byKind = map[string][]*scene.Take{}
	for _, take := range p.Names().Respell(takes) {
		kind, err := kindTaught(take)
		if err != nil {
			return nil, err
		}
		if p.Combs[kind] == nil {
			byKind[kind] = append(byKind[kind], take)
		}
	}
	return byKind, nil
}
