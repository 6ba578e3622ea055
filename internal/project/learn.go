package project

import (
	"context"
	"fmt"

	"understudy/condnet"
	"understudy/recorder/learn"
	"understudy/scene"
	"understudy/scene/diag"
)

// Learn learns a kind's behaviour from the takes that Takes lists. It saves nothing.
func (p *Project) Learn(ctx context.Context, kind string, draft *scene.Take) (*condnet.Comb, error) {
	taught := p.Kind(kind)
	if taught == nil {
		return nil, p.unknown("kind", kind, p.kindNames())
	}
	takes, err := p.Takes(kind, draft)
	if err != nil {
		return nil, err
	}
	if len(takes) == 0 {
		return nil, &diag.Error{File: p.cite(takesFolder), Cause: fmt.Sprintf("no take teaches the kind %q", kind),
			Remedy: "Record one in the studio, or put a tracks file in this folder."}
	}
	return learn.Comb(ctx, takes, learn.Options{Channels: taught.Channels()})
}
