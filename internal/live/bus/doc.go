// Package bus sets up NATS: the embedded server, who may say what, and connections. docs/protocol.md has the subjects.
//
// [Listen] starts a [Hub], [Dial] makes a [Link] to one, and [PermissionsOf] says what a user may do.
package bus
