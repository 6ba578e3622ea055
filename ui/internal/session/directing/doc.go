// Package directing is the work of the Direct page: playing a scene by its script and procedure ([Director]), keeping what was
// performed ([Performances]), and checking the procedure ([Checker]).
package directing
