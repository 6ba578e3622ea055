// Package status collects what the parts of a session have to tell the window: that they changed, news, and errors.
package status
