package playback

import "understudy/condnet"

// tooFarToAct reports whether an action that works only near its target is not near it, and then notes why it does nothing.
func (p *performer) tooFarToAct(a *actor, t *task, act *condnet.Act) bool {
	if t.action.Within == 0 {
		return false
	}
	why := p.whyNoTarget(a, t.action)
	if me, target := p.before.Body(a.body.ID), p.before.Body(t.target); me != nil && target != nil {
		gap := me.Box.Gap(&target.Box)
		if gap <= t.action.Within {
			return false
		}
		why = tooFar(t.target, gap, t.action.Within)
	}
	p.noteSetback(a, t.action, why)
	if t.action.External {
		t.reason = why
		a.conclude(t, act, failed)
	}
	return true
}
